"""The desk's pages for the Hall of Fame, the kiosks, the reports and the names."""

from datetime import date
from typing import Annotated, Literal
from urllib.parse import urlencode

from fastapi import APIRouter, Form, Query, Response

from game.app import labels
from game.app.reporting import RUSH_COLUMNS, TIMED_COLUMNS, entry_json
from game.engine.board import TITLE_LIMIT
from game.host import clock, limits
from game.host.keeping import numbers, plays
from game.host.parts import Host
from game.host.problems import Refused
from game.host.rooms import rules
from game.host.web.addresses import host_address
from game.host.web.desk.rooms import PageNumber
from game.host.web.desk.session import Desk, Reader, Typed, Writer, back_to, csv_file
from game.names.cleaning import name_key
from game.play.results import Table
from game.storage import rows, trouble
from game.text.messages import Message

router = APIRouter(prefix="/desk", include_in_schema=False)

Days = Annotated[int, Query(ge=1, le=366)]
LastDay = Annotated[date | None, Query(ge=date(2000, 1, 1))]
_ENTRIES_ON_A_PAGE = 25
_NEWEST_NAMES = 60
_MOST_KEEP_DAYS = 3650
_TROUBLES = {one.template: one for one in vars(trouble).values() if isinstance(one, Message)}


def _today() -> date:
    return clock.local(clock.now()).date()


# The Hall of Fame


def _tables(host: Host, daily: date | None) -> dict[str, Table]:
    found = [*host.hall.tables(), *host.hall.tables(daily or _today())]
    return {f"{rows.tab_of(table)} {table.daily or ''}".strip(): table for table in found}


@router.get("/hall")
def hall(desk: Reader, table: str = "", day: LastDay = None, page: PageNumber = 0) -> Response:
    tables = _tables(desk.host, day)
    name = table if table in tables else next(iter(tables), "")
    first = page * _ENTRIES_ON_A_PAGE
    entries = (
        desk.host.hall.entries(tables[name], None, first, _ENTRIES_ON_A_PAGE + 1) if name else []
    )
    return desk.page(
        "hall",
        tables=tables,
        name=name,
        day=day or _today(),
        query=urlencode({"table": name, "day": day or _today()}),
        entries=list(enumerate(entries[:_ENTRIES_ON_A_PAGE], first + 1)),
        page=page,
        has_more=len(entries) > _ENTRIES_ON_A_PAGE,
    )


@router.get("/hall.csv")
def hall_as_csv(desk: Reader) -> Response:
    hall = desk.host.hall
    ranked = (pair for table in hall.every_table() for pair in enumerate(hall.entries(table), 1))
    columns = list(dict.fromkeys((*TIMED_COLUMNS, *RUSH_COLUMNS)))
    return csv_file("scores", columns, (entry_json(rank, entry) for rank, entry in ranked))


@router.post("/hall/delete")
def delete_entry(desk: Writer, entry: Typed, table: str = "", day: LastDay = None) -> Response:
    desk.host.names.delete_entries([entry])
    return back_to(f"/desk/hall?{urlencode({'table': table, 'day': day or _today()})}")


@router.post("/hall/clear")
def clear_table(desk: Writer, table: str, day: LastDay = None) -> Response:
    if found := _tables(desk.host, day).get(table):
        desk.host.names.delete_entries(entry.id for entry in desk.host.hall.entries(found))
    return back_to("/desk/hall")


# Kiosks


@router.get("/kiosks")
def kiosks(desk: Reader) -> Response:
    return _kiosks(desk)


@router.post("/kiosks")
def invite(desk: Writer, name: Typed = "") -> Response:
    """The code is shown in this answer alone, since only its hash is stored."""
    try:
        return _kiosks(desk, pairing=desk.host.devices.invite(name))
    except Refused as refused:
        return _kiosks(desk, complaint=refused.problem.message)


def _kiosks(desk: Desk, pairing: str = "", complaint: Message | None = None) -> Response:
    return desk.page(
        "kiosks",
        422 if complaint else 200,
        devices=desk.host.devices.all(),
        troubles=_TROUBLES,
        pairing=pairing,
        minutes=limits.PAIRING_MINUTES,
        address=host_address(desk.request),
        has_site=bool(desk.host.settings.site),
        longest_name=TITLE_LIMIT,
        complaint=complaint,
    )


@router.post("/kiosks/unpair")
def unpair(desk: Writer, device: Annotated[str, Form(pattern="^[0-9a-f]+$")]) -> Response:
    desk.host.devices.unpair(device)
    return back_to("/desk/kiosks")


# Reports


@router.get("/reports")
def reports(desk: Reader, days: Days = 7, last: LastDay = None) -> Response:
    report = plays.report(desk.host.database, last or _today(), days)
    return desk.page(
        "reports",
        report=report,
        days_shown=[(labels.day_name(day), counts) for day, counts in report.by_day.items()],
        hours_shown=[(f"{hour}:00", counts) for hour, counts in enumerate(report.by_hour)],
        days=days,
        last=last or _today(),
        devices=_device_names(desk.host),
    )


@router.get("/reports.csv")
def report_as_csv(desk: Reader, days: Days = 7, last: LastDay = None) -> Response:
    names = _device_names(desk.host)
    found = (
        {"day": one.day, "hour": one.hour, "name": names.get(one.device, one.device)}
        | one.counts._asdict()
        for one in plays.report(desk.host.database, last or _today(), days).hours
    )
    return csv_file("report", ["day", "hour", "name", *plays.Counts._fields], found)


def _device_names(host: Host) -> dict[str, str]:
    return {device.id: device.name for device in host.devices.all()}


# Names


@router.get("/names")
def names(desk: Reader) -> Response:
    host = desk.host
    newest = {
        name_key(entry.name): (entry, shown)
        for entry, shown in host.hall.newest(_NEWEST_NAMES)[::-1]
    }
    hidden = host.hall.hidden_names()
    with host.database.reading() as connection:
        keep_days = numbers.read(connection, numbers.KEEP_DAYS)
    latest_first = sorted(newest.values(), key=lambda pair: -pair[0].named_at)
    return desk.page(
        "names",
        newest=[pair for pair in latest_first if name_key(pair[0].name) not in hidden],
        hidden=hidden,
        keep_days=keep_days,
        most_days=_MOST_KEEP_DAYS,
        longest_name=limits.NAME_LETTERS,
    )


@router.post("/names/{action}")
def judge_name(
    action: Literal["hide", "show", "erase"], desk: Writer, name: Typed = ""
) -> Response:
    if action == "erase":
        desk.host.names.erase(rules.tidy_name(name))
    else:
        desk.host.names.hide(rules.tidy_name(name), hidden=action == "hide")
    return back_to("/desk/names")


@router.post("/keep")
def keep_rooms_for(
    desk: Writer, days: Annotated[int, Form(ge=0, le=_MOST_KEEP_DAYS)] = 0
) -> Response:
    with desk.host.database.writing() as connection:
        numbers.write(desk.host.database, connection, numbers.KEEP_DAYS, days)
    return back_to("/desk/names")
