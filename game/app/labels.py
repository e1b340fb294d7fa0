"""Short names for tables, dates and amounts, spelled the same on every screen and page."""

from datetime import date

from game.app.roster import Profile
from game.engine.board import Board
from game.engine.effort import LEVEL_NAMES
from game.play.challenges import outcome
from game.play.rating import PROVISIONAL, Rating
from game.play.results import Result, Table
from game.puzzles import puzzle_named
from game.text.messages import Message, Wording, _, clock_text, joined, number, plural

MONTHS = (
    *(_("Jan"), _("Feb"), _("Mar"), _("Apr"), _("May"), _("Jun")),
    *(_("Jul"), _("Aug"), _("Sep"), _("Oct"), _("Nov"), _("Dec")),
)
MEDALS = (_("Gold"), _("Silver"), _("Bronze"))
KINDS = {
    **LEVEL_NAMES,
    "daily": _("Daily"),
    "rush": _("Rush"),
    "duel": _("Duel"),
    "drill": _("Drill"),
    "practice": _("Practice"),
    "custom": _("Custom"),
    "room": _("Together"),
}
MISSING_CLUES = _("Missing clues")


def size_name(size: int) -> str:
    return f"{size}×{size}"


def kind_name(table: Table) -> Message:
    """Without its puzzle."""
    if table.daily:
        return joined([KINDS["daily"], day_name(table.daily), KINDS.get(table.level, table.level)])
    if table.mode in KINDS:
        return KINDS[table.mode]
    size = [size_name(table.size)] if len(puzzle_named(table.puzzle).sizes) > 1 else []
    variant = [MISSING_CLUES] if table.missing_clues else []
    return joined([*size, KINDS.get(table.level, table.level), *variant])


def table_name(table: Table) -> Message:
    return joined([puzzle_named(table.puzzle).title, kind_name(table)])


def board_name(board: Board, title: str) -> Wording:
    return title or joined([puzzle_named(board.puzzle).title, size_name(board.shape.size)])


def figure(table: Table, value: int | None) -> Wording:
    """A time or a score, as that table shows it."""
    return number(value) if table.by_points and value is not None else time_or_dash(value)


def day_name(day: date, today: date | None = None) -> Message:
    if day == today:
        return _("Today")
    if today and day.year != today.year:
        return _("{day} {month} {year}", day=day.day, month=MONTHS[day.month - 1], year=day.year)
    return _("{day} {month}", day=day.day, month=MONTHS[day.month - 1])


def time_or_dash(millis: int | None) -> str:
    return "—" if millis is None else clock_text(millis)


def seconds(count: int) -> Message:
    return plural("{count} second", "{count:,} seconds", count)


def duration(millis: int) -> Wording:
    return seconds(millis // 1000) if millis < 100_000 else clock_text(millis)


def short_duration(count: int) -> Wording:
    return _("{count} s", count=count) if count < 100 else clock_text(1000 * count)


def days_in_a_row(count: int) -> Message:
    return plural("{count} day in a row", "{count:,} days in a row", count)


def remarks(result: Result) -> list[Message]:
    """Why a result ranks after the unaided ones."""
    found = [plural("{count} hint", "{count} hints", result.hints)] if result.hints else []
    return [*found, _("repeat")] if result.repeat else found


def all_remarks(result: Result) -> list[Message]:
    """With them, why it does not rank."""
    marks = ((result.gave_up, _("given up")), (result.took_break, _("with a break")))
    return [*(words for applies, words in marks if applies), *remarks(result)]


def player_title(profile: Profile) -> Wording:
    return profile.name or _("Player {number}", number=profile.number)


def rival_name(name: str) -> Wording:
    """A challenge may have none."""
    return name or _("A friend")


def gain(points: int) -> str:
    return f"{points:+}".replace("-", "−") if points else "±0"


def challenge(name: Wording, time: str) -> Message:
    return _("{name} solved this board in {time}. Can you beat that?", name=name, time=time)


def verdict(name: Wording, ours: Result, theirs: int) -> Message:
    """Of a challenge."""
    return {
        "won": _("You win!"),
        "lost": _("{name} wins!", name=name),
        "level": _("A dead heat!"),
        "no contest": _("No contest"),
    }[outcome(ours, theirs)]


def rating(rated: Rating) -> Message:
    """With a question mark while it is unsure."""
    return joined([number(round(rated.value)), "?" * (rated.deviation > PROVISIONAL)], "")
