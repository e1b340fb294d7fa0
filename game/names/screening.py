"""Which names a venue refuses."""

from typing import NamedTuple

from game import __version__


class NameFilter(NamedTuple):
    swearing: bool = False  # the game's own lists apply
    words: tuple[str, ...] = ()  # the venue's own

    def refuses(self, name: str) -> bool:
        if not (self.swearing or self.words):
            return False
        from game.names.swearing import holds_rude_word

        return holds_rude_word(name, self.words, self.swearing)

    @property
    def stamp(self) -> str:
        """Differs whenever its verdicts might. Another version may know other words."""
        return repr((__version__, self)) if self.swearing or self.words else ""
