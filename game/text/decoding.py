"""From the bytes of a file to text."""

import json

UNREADABLE = "\ufffd"  # stands in for each byte that is not Unicode


def decoded(data: bytes) -> str:
    """Reads UTF-8, UTF-16 and UTF-32, with or without a byte-order mark.

    A code page is never guessed: a few accented letters fit many, and a wrong guess garbles them.
    """
    return data.decode(json.detect_encoding(data), errors="replace")
