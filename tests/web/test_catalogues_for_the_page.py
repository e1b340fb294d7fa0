"""The page gets every message that the game says, and none that only a host does."""

import polib

from tests.shared import ROOT
from tools.site import for_the_page


def test_only_the_hosts_own_messages_are_left_out():
    text = (ROOT / "game/text/languages/de.po").read_text(encoding="utf-8")
    the_games = {
        entry.msgid
        for entry in polib.pofile(text)
        if not all(file.startswith("host/") for file, _line in entry.occurrences)
    }
    assert {entry.msgid for entry in polib.pofile(for_the_page(text))} == the_games
    assert "Hall of Fame" in the_games and "Sign out" not in the_games
