"""What the JavaScript shell does for Python. `shell/main.js` puts it together."""

from typing import Protocol


class Browser(Protocol):
    def measure(self, text: str, weight: str, size: int) -> int: ...

    def paint(self, batch: str) -> None: ...

    def describe(self, nodes: str) -> None: ...

    def play(self, sound: str, volume: int) -> None: ...

    def loop(self, volumes: str) -> None: ...

    def share(self, text: str) -> None:
        """Answers with a "copied" event if the clipboard took it."""

    def paste(self) -> None:
        """Answers with a "pasted" event."""

    def give_file(self, name: str, base64: str) -> None:
        """Answers with a "file given" event, and what came of it."""

    def choose_file(self) -> None:
        """Answers with a "dropped file" event, unless the player cancels."""

    def work(self, call: str, prints: bool) -> None:
        """Hands a pickle, in hex, to the Web Worker, which answers with "report" events."""

    def stop_work(self) -> None: ...

    def keep_journal(self, text: str) -> bool:
        """Says whether localStorage took it."""

    def sync(self) -> None:
        """Copies the data folder to IndexedDB, and answers with a "synced" event."""

    def fetch(self, id_: int, request: str) -> None:
        """Answers with "fetched" events: the status, each piece of text, and then null."""

    def abort(self, id_: int) -> None: ...

    def leave(self) -> None:
        """Opens the page again, with nothing in its address."""
