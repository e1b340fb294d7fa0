"""What the wall and the desk both call things."""

from game.app import labels, room_labels
from game.host import clock
from game.host.clock import DAY, HOUR, MINUTE
from game.host.rooms.room import Room
from game.play.results import Table
from game.text.messages import Message, Wording, _, joined, plural

STATES = {
    "lobby": _("In the lobby"),
    "countdown": _("About to start"),
    "running": _("Under way"),
    "over": _("Over"),
}


def title(room: Room) -> Wording:
    return room.plan.title or room_labels.KINDS[room.plan.kind]


def boards(room: Room) -> Message:
    """How many there are, and of what kind if they are all alike."""
    kinds = {Table(one.puzzle, one.deal.board.shape.size, one.level) for one in room.boards}
    count = room_labels.race_format(room.plan.style, len(room.boards))
    if room.plan.style == "rush" or len(kinds) > 1:
        return count
    return joined([count, labels.table_name(kinds.pop())])


def moment(when: int) -> Message:
    local = clock.local(when)
    return joined(
        [labels.day_name(local.date(), clock.local(clock.now()).date()), f"{local:%H:%M}"], " "
    )


def ago(when: int) -> Message:
    millis = clock.now() - when
    if millis < MINUTE:
        return _("Just now")
    if millis < 2 * HOUR:
        return plural("{count} minute ago", "{count} minutes ago", millis // MINUTE)
    if millis < 2 * DAY:
        return plural("{count} hour ago", "{count} hours ago", millis // HOUR)
    return plural("{count} day ago", "{count:,} days ago", millis // DAY)
