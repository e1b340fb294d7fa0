"""The boards that a player is setting."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from game.app.player import CurrentPlayer
from game.engine.board import Board, Byline, byline_of
from game.engine.setting import parts_of
from game.play.clock import Now
from game.puzzles.stored_deal import MALFORMED, board_at
from game.storage.memory import Records
from game.storage.records import Deletion, Draft, edit_time, new_id

MOST_DRAFTS = 96


class OpenDraft(NamedTuple):
    id: str
    board: Board
    byline: Byline = Byline()

    @property
    def is_empty(self) -> bool:
        return not (parts_of(self.board) or any(self.byline))


def drafts_of(records: Records, ids: Sequence[str]) -> list[OpenDraft]:
    """The newest first. One that has been emptied is no draft."""
    found = []
    own = (draft for draft in records.all(Draft) if draft.player in ids)
    for draft in sorted(own, key=lambda draft: (draft.created, draft.id), reverse=True):
        with suppress(*MALFORMED):
            board = board_at(draft.puzzle, draft.link)
            found.append(OpenDraft(draft.id, board, byline_of(draft.title, draft.setter)))
    return [draft for draft in found if not draft.is_empty]


def draft_for(player: CurrentPlayer, board: Board, byline: Byline, now: Now) -> OpenDraft | None:
    """A new one, unless there is one just like it. None if there is no room."""
    kept = drafts_of(player.records, player.ids)
    same = next((one for one in kept if (one.board, one.byline) == (board, byline)), None)
    if same or len(kept) >= MOST_DRAFTS:
        return same
    draft = OpenDraft(new_id(), board, byline)
    keep(player, draft, now)
    return draft


def keep(player: CurrentPlayer, draft: OpenDraft, now: Now) -> None:
    earlier = player.records.get(Draft, draft.id)
    if earlier is None and draft.is_empty:
        return
    newest = max((one.created for one in player.records.all(Draft)), default=0)
    player.records.write(
        Draft(
            id=draft.id,
            player=earlier.player if earlier else player.id,
            puzzle=draft.board.puzzle,
            link=draft.board.link(),
            title=draft.byline.title,
            setter=draft.byline.setter,
            created=earlier.created if earlier else edit_time(now, newest),
            edited=edit_time(now, earlier.edited if earlier else 0),
        )
    )


def discard(player: CurrentPlayer, draft: OpenDraft) -> None:
    player.records.write(Deletion("draft", draft.id))
