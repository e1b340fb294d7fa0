"""`host`: the server for races, contests, classes and paired kiosks; and its backups."""

import errno
import ipaddress
import os
import socket
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import partial
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING
from urllib.parse import urlsplit

from game.app.together.addresses import PORT
from game.cli import arguments
from game.cli.data_folder import ADVICE
from game.cli.errors import BadUsage, MachineFault
from game.cli.host_banner import print_banner
from game.cli.host_key import find_key
from game.cli.installing import HOME
from game.config.folders import default_data_dir
from game.host.settings import HostSettings, Palette
from game.ui.toolkit.art import AVATARS
from game.ui.toolkit.themes import NIGHT

if TYPE_CHECKING:
    from game.host.database.connection import Database

_LOOPBACK = "127.0.0.1"
_EVERYWHERE = "0.0.0.0"
_LIBRARIES = (
    *("alembic", "fastapi", "ifaddr", "jinja2", "prometheus_client"),
    *("psycopg", "python_multipart", "sqlalchemy", "uvicorn"),
)


def add_arguments(parser: ArgumentParser) -> None:
    add_serving(parser)
    arguments.add_files(parser)
    add = parser.add_mutually_exclusive_group().add_argument
    add("--backup", type=arguments.path, metavar="FILE", help="copy its database, even as it runs")
    add("--restore", type=arguments.path, metavar="FILE", help="fill an empty database from a copy")


def add_serving(parser: ArgumentParser) -> None:
    group = parser.add_argument_group("the host")
    add = group.add_argument
    add("--port", type=_port, metavar="N", help=f"default: {PORT}")
    reach = group.add_mutually_exclusive_group().add_argument
    reach("--lan", action="store_true", help="let other devices on the network in")
    reach("--bind", metavar="ADDRESS", help=f"listen on this address; default: {_LOOPBACK}")
    add("--address", type=_address, metavar="URL", help="what players open, as behind a proxy")
    add("--site", type=_site, metavar="DIR", help="the built web app; default: site in --data-dir")
    add("--database", type=_database_url, metavar="URL", help="postgresql://…; default: SQLite")


def _port(text: str) -> int:
    if (port := arguments.whole_number(text)) > 65535:
        raise ArgumentTypeError(f"{text} is above 65535")
    return port


def _address(text: str) -> str:
    try:
        parts = urlsplit(text)
        is_whole = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        is_whole = False
    if not is_whole or "@" in text or text.rstrip("/") != f"{parts.scheme}://{parts.netloc}":
        raise ArgumentTypeError(f"{text!r} is not like https://games.example.org, with no path")
    return text.rstrip("/").lower()


def _site(text: str) -> Path:
    if not _is_site(folder := arguments.folder(text)):
        raise ArgumentTypeError(f"{text!r} holds no built web app; `make web` builds one")
    return folder


def _is_site(folder: Path) -> bool:
    return all(os.path.isfile(folder / name) for name in ("index.html", "service-worker.js"))  # noqa: PTH113


def _usual_site(folder: Path) -> Path | None:
    """The operator's own, a release wheel's, or a checkout's."""
    places = (folder / "site", HOME / "game" / "site", HOME / "build" / "web")
    return next(filter(_is_site, places), None)


def _database_url(text: str) -> str:
    """It may hold a password, and so is never repeated."""
    if not text.startswith(("postgresql://", "postgres://")):
        raise ArgumentTypeError("it must begin with postgresql://; leave it out for SQLite")
    return text


def require_libraries() -> None:
    if missing := [name for name in _LIBRARIES if not find_spec(name)]:
        advice = 'try: pip install "doppelblock[host]", or in a checkout, make host'
        raise MachineFault(f"the host needs {missing[0]}; {advice}")


def run(args: Namespace) -> int:
    config = arguments.config_from(args)
    require_libraries()
    folder = args.data_dir or default_data_dir()
    if args.backup or args.restore:
        return _back_up(args, folder) if args.backup else _restore(args, folder)
    from game.host import serving
    from game.host.parts import Host

    with _listener(args) as listener, _database(args, folder) as database:
        bound, port = listener.getsockname()[:2]
        key = find_key(folder)
        reachable = [args.address] if args.address else _reachable(bound, port)
        own_names = (socket.gethostname(), urlsplit(args.address or "").hostname, args.bind)
        settings = HostSettings(
            key=key.text,
            palette=palette(),
            config=config,
            site=args.site or _usual_site(folder),
            address=next(iter(reachable), ""),
            names=frozenset(name.lower() for name in own_names if name),
        )
        host = Host(settings, database)
        host.names.screen_again()
        addresses = reachable or [_url(_LOOPBACK if bound == _EVERYWHERE else bound, port)]
        serving.serve(host, listener, partial(print_banner, settings, addresses, key, folder))
    return 0


def palette() -> Palette:
    return Palette(NIGHT.colours, tuple(str(style.face).partition(".")[0] for style in AVATARS))


def _listener(args: Namespace) -> socket.socket:
    from game.host.serving import listen

    address = args.bind or (_EVERYWHERE if args.lan else _LOOPBACK)
    port = PORT if args.port is None else args.port
    try:
        return listen(address, port)
    except (OSError, UnicodeError, TypeError) as error:
        number = getattr(error, "errno", None)
        if number not in (errno.EADDRINUSE, errno.EACCES):
            raise BadUsage(f"--bind: {address!r} is not an address of this machine") from None
        cause = f"cannot listen on port {port}: {os.strerror(number)}"
        raise MachineFault(f"{cause}; stop any other host, or choose another with --port") from None


def _reachable(bound: str, port: int) -> list[str]:
    """By other devices."""
    from game.host.serving import lan_addresses

    address = ipaddress.ip_address(bound)
    if address.is_loopback:
        return []
    return [_url(one, port) for one in (lan_addresses() if address.is_unspecified else [bound])]


def _url(address: str, port: int) -> str:
    return f"http://[{address}]:{port}" if ":" in address else f"http://{address}:{port}"


@contextmanager
def _database(args: Namespace, folder: Path) -> Iterator["Database"]:
    """Up to date."""
    from alembic.util import CommandError

    from game.host.database.connection import FAILURES, Postgres, Sqlite, cause_of

    folder.mkdir(parents=True, exist_ok=True)
    file = folder / "host.db"
    try:
        with closing(Postgres(args.database) if args.database else Sqlite(file)) as database:
            database.upgrade()
            yield database
    except CommandError:
        raise MachineFault("that data is from a newer version; upgrade to use it") from None
    except ImportError:
        raise MachineFault("psycopg finds no libpq; try: sudo apt install libpq5") from None
    except FAILURES as error:
        if not args.database:
            raise MachineFault(f"{file}: {cause_of(error)}; {ADVICE}") from None
        cause = cause_of(error).replace(args.database, "the URL")
        raise MachineFault(f"--database: {cause}; check the URL, and that it runs") from None


def _back_up(args: Namespace, folder: Path) -> int:
    from game.host.database.backup import back_up

    target: Path = args.backup
    if target.is_dir() or not target.parent.is_dir():
        raise BadUsage(f"--backup takes a file in a folder that exists, not {target}")
    if target.resolve().parent == folder.resolve() and target.stem in ("host", "doppelblock"):
        raise BadUsage(f"--backup: {target} is one of the game's own files")
    if not (args.database or (folder / "host.db").exists()):
        raise BadUsage(f"--backup: no host keeps its data in {folder}; name that with --data-dir")
    with _database(args, folder) as database:
        back_up(database, target)
    print(f"Wrote {target}")
    return 0


def _restore(args: Namespace, folder: Path) -> int:
    from game.host.database.backup import NotABackup, NotEmpty, restore

    if not args.restore.is_file():
        raise BadUsage(f"--restore: there is no file {args.restore}")
    try:
        with _database(args, folder) as database:
            restore(args.restore, database)
    except NotABackup:
        raise BadUsage(f"--restore: {args.restore} is not a whole backup of a host") from None
    except NotEmpty:
        advice = "name a new --data-dir or --database"
        raise BadUsage(f"--restore: that host has data, which would be lost; {advice}") from None
    print(f"Restored {args.restore}")
    return 0
