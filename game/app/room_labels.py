"""What a room and its figures are called, in the game and on a host's pages."""

from game.play.rooms import Entrant, Lane, RoomView, Style
from game.text.messages import Message, Wording, _, clock_text, number, plural

KINDS = {"race": _("Race"), "event": _("Contest"), "set": _("Set")}


def race_format(style: Style, boards: int) -> Message:
    if style == "rush":
        return _("Rush")
    if style == "heats":
        return _("Best of {count}", count=boards)
    return plural("{count} board", "{count} boards", boards)


def wins(count: int) -> Message:
    return plural("{count} win", "{count} wins", count)


def solved_in(solved: int, boards: int, millis: int) -> Wording:
    if not solved:
        return "—"
    return clock_text(millis) if boards == 1 else f"{solved}/{boards} · {clock_text(millis)}"


def standing(view: RoomView, entrant: Entrant) -> Wording:
    if entrant.points is not None:
        return number(entrant.points)
    if view.style == "heats":
        return wins(entrant.wins)
    return solved_in(entrant.solved, len(entrant.times), entrant.millis)


def is_tie_broken(view: RoomView) -> bool:
    """The leader has no more wins than the next, so their figures do not say why they lead."""
    wins_of_the_best = [one.wins for one in view.players[:2]]
    return view.style == "heats" and wins_of_the_best[:1] == wins_of_the_best[1:]


def victory(view: RoomView) -> Message:
    name = view.players[0].name
    if is_tie_broken(view):
        return _("{name} wins the tie, on boards solved and then time.", name=name)
    return _("{name} wins!", name=name)


def lane_figure(view: RoomView, lane: Lane) -> Wording:
    """Points, a finishing time, or else squares or boards so far."""
    advance = lane.advance
    if view.style == "rush":
        return number(lane.points)
    if lane.millis is not None:
        return clock_text(lane.millis)
    if view.style == "through" and len(view.grades) > 1:
        return f"{lane.entrant.solved}/{len(view.grades)}"
    return f"{advance.made}/{advance.out_of}" if advance.made else "—"
