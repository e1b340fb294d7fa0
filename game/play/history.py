"""Undo and redo, for states of any kind."""

from typing import Generic, TypeVar

T = TypeVar("T")


class History(Generic[T]):
    def __init__(self, first: T) -> None:
        self._states = [first]
        self.depth = 0  # how many steps can be undone

    @property
    def present(self) -> T:
        return self._states[self.depth]

    @property
    def can_undo(self) -> bool:
        return self.depth > 0

    @property
    def can_redo(self) -> bool:
        return self.depth < len(self._states) - 1

    def push(self, state: T, joined: bool = False) -> None:
        """A `joined` state amends the last step, and is undone with it."""
        if not (joined and self.can_undo):
            self.depth += 1
        self._states[self.depth :] = [state]

    def undo(self) -> bool:
        if could := self.can_undo:
            self.depth -= 1
        return could

    def redo(self) -> bool:
        if could := self.can_redo:
            self.depth += 1
        return could
