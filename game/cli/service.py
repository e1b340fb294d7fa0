"""`service`: making this machine a kiosk or a host that starts at boot, and undoing that."""

import os
import re
import shutil
import subprocess
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterable
from pathlib import Path, PurePath

from game.cli import arguments, host, host_unit
from game.cli.cage import CAGE_PACKAGES, KEYBOARD, can_keep_to_one_screen, keyboard_layout
from game.cli.errors import BadUsage, MachineFault
from game.cli.installing import install, own_command
from game.cli.kiosk_files import (
    ENVIRONMENTS,
    FILES,
    FORMER_PLACES,
    LINKS,
    MARK,
    SPARE_SCREENS_OFF,
    UNIT,
    UNIT_NAME,
    UNITS,
)
from game.cli.terminal import complain

GROUPS = ("video", "render", "input", "audio")
ROOT = Path("/")
SYSTEM_UNITS = ROOT / UNITS
RUNNING_SYSTEMD = Path("/run/systemd/system")
_HOST_LINK = UNITS / "multi-user.target.wants" / host_unit.UNIT_NAME
_SUDO = "try again with sudo"


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--backend", choices=tuple(ENVIRONMENTS), default="cage", help="default: cage")
    add("--host", action="store_true", help="run the host, rather than a kiosk")
    add("--user", metavar="NAME", help="who runs the game; default: you, also under sudo")
    action = parser.add_mutually_exclusive_group().add_argument
    action(
        "--install",
        nargs="?",
        const=SYSTEM_UNITS,
        type=arguments.folder,
        metavar="DIR",
        help="set this machine up as a kiosk, or write only doppelblock.service to DIR",
    )
    action("--uninstall", action="store_true", help="take back all that --install wrote")
    add("--root", type=arguments.folder, metavar="DIR", help="act on the system mounted at DIR")
    arguments.add_device(parser)
    host.add_serving(parser)
    arguments.add_files(parser)


def run(args: Namespace) -> int:
    user, uid, groups = _account(args.user)
    if args.uninstall:
        return (_uninstall_host if args.host else _uninstall)(args.root or ROOT)
    if args.config:
        arguments.config_from(args)  # a mistake is easier to see now than at boot
    if args.host:
        return _serve(args, user)
    if stray := next((name for name in host_unit.SERVING_OPTIONS if getattr(args, name)), None):
        raise BadUsage(f"--{stray} goes with --host")
    caged = args.backend == "cage"
    if caged and uid == 0:
        trouble = "cage does not run as root; name an ordinary user with --user"
        if args.install:
            raise BadUsage(trouble)
        complain(trouble)
    spans_screens = caged and not can_keep_to_one_screen()
    unit = UNIT.format(
        backend=args.backend,
        user=user,
        groups=" ".join(groups),
        environment=ENVIRONMENTS[args.backend],
        spare_screens=SPARE_SCREENS_OFF if spans_screens else "",
        command=_command_line([*own_command(), *_game_options(args)]),
    )
    if args.install is None:
        print(unit, end="")
        return 0
    if args.install == SYSTEM_UNITS:
        _install(args.root or ROOT, unit, uid)
    else:
        install(unit, args.install / UNIT_NAME, _SUDO)
        print("That is only the unit; --install with no folder also locks the keys and enables it.")
    if caged:
        layout = keyboard_layout().get("XKB_DEFAULT_LAYOUT", "us")
        print(f"The keyboard layout is {layout}; the game reads it from {KEYBOARD} at each start.")
    if caged and not shutil.which("cage"):
        print(f"It needs cage: sudo apt install {CAGE_PACKAGES}")
    return 0


def _install(root: Path, unit: str, uid: int) -> None:
    install(unit, root / UNITS / UNIT_NAME, _SUDO, "the game, restarted if it ends or hangs")
    for place, purpose, text in FILES:
        install(MARK + text.format(uid=uid), root / place, _SUDO, purpose)
    _remove(root / place for place in FORMER_PLACES)
    for link, purpose, target in LINKS:
        _link(root / link, target, purpose)
    _systemctl(root, "daemon-reload")
    print("To start the kiosk: sudo reboot")


def _serve(args: Namespace, user: str) -> int:
    if re.search(r"://[^/@]*:[^/@]*@|[?&]password=", args.database or ""):
        advice = "put PGPASSWORD in /etc/doppelblock-host.env, or use ~/.pgpass"
        raise BadUsage(f"--database: anyone could read its password in the unit; {advice}")
    command = _command_line([*own_command(), *host_unit.host_words(args)])
    unit = host_unit.UNIT.format(user=user, command=command)
    if args.install is None:
        print(unit, end="")
        return 0
    host.require_libraries()
    if args.install != SYSTEM_UNITS:
        install(unit, args.install / host_unit.UNIT_NAME, _SUDO)
        return 0
    root = args.root or ROOT
    install(unit, root / UNITS / host_unit.UNIT_NAME, _SUDO, "the host, restarted if it ends")
    _link(root / _HOST_LINK, f"../{host_unit.UNIT_NAME}", "it starts at boot")
    _systemctl(root, "daemon-reload")
    _systemctl(root, "restart", host_unit.UNIT_NAME)
    print("Its addresses, and the file that holds the desk's key: journalctl -u doppelblock-host")
    return 0


def _uninstall_host(root: Path) -> int:
    unit = root / UNITS / host_unit.UNIT_NAME
    if not unit.exists():
        print("No host is installed.")
        return 0
    if not os.access(root / UNITS, os.W_OK):
        raise MachineFault(f"cannot write in {root / UNITS}; {_SUDO}")
    _systemctl(root, "stop", host_unit.UNIT_NAME)
    _remove([root / _HOST_LINK, unit])
    _systemctl(root, "daemon-reload")
    print("Its data and its key are kept.")
    return 0


def _link(path: Path, target: str, purpose: str) -> None:
    if _leads_to(path, target):
        return
    # On Raspberry Pi OS 13, the first boot has already linked Ctrl+Alt+Del to a reboot.
    if os.path.lexists(path):
        path.replace(_set_aside(path))
    path.parent.mkdir(exist_ok=True)
    path.symlink_to(target)
    print(f"Linked {path}: {purpose}")


def _leads_to(path: Path, target: str) -> bool:
    """By name alone, since `systemctl enable` spells the same target another way."""
    return path.is_symlink() and path.readlink().name == Path(target).name


def _set_aside(path: Path) -> Path:
    """Where what a link replaced waits for --uninstall. systemd skips hidden files."""
    return path.with_name(f".{path.name}.before-doppelblock")


def _uninstall(root: Path) -> int:
    places: tuple[str | PurePath, ...] = (
        UNITS / UNIT_NAME,
        *(place for place, *_ in FILES),
        *FORMER_PLACES,
    )
    files = [root / place for place in places]
    if not any(file.exists() for file in files):
        print("No kiosk is installed.")
        return 0
    if not os.access(root / UNITS, os.W_OK):
        raise MachineFault(f"cannot write in {root / UNITS}; {_SUDO}")
    _systemctl(root, "stop", UNIT_NAME)
    links = [root / link for link, _, target in LINKS if _leads_to(root / link, target)]
    _remove([*links, *files])
    for path in links:
        if os.path.lexists(_set_aside(path)):
            _set_aside(path).replace(path)
            print(f"Put back the earlier {path}")
    _systemctl(root, "daemon-reload")
    print("Scores and settings are kept. The keys and consoles work as before after a reboot.")
    return 0


def _remove(paths: Iterable[Path]) -> None:
    for path in filter(os.path.lexists, paths):
        path.unlink()
        print(f"Removed {path}")


def _systemctl(root: Path, *words: str) -> None:
    if root == ROOT and RUNNING_SYSTEMD.exists():
        subprocess.run(["systemctl", *words], check=False)


def _account(name: str | None) -> tuple[str, int, list[str]]:
    """The user's name and id, and those of GROUPS that this machine has."""
    if sys.platform != "linux":
        raise MachineFault("systemd units are for Linux; run this on the kiosk itself")
    import grp
    import pwd

    if name is None and os.getuid() == 0:
        name = os.environ.get("SUDO_USER")
    try:
        account = pwd.getpwuid(os.getuid()) if name is None else pwd.getpwnam(name)
    except KeyError:
        raise BadUsage(f"--user: this machine has no user {name or os.getuid()!r}") from None
    known = {group.gr_name for group in grp.getgrall()}
    return account.pw_name, account.pw_uid, [group for group in GROUPS if group in known]


def _game_options(args: Namespace) -> list[str]:
    flags = {
        "--kiosk": True,
        "--cage": args.backend == "cage",
        "--touch-turned": args.touch_turned,
        "--mute": args.mute,
    }
    values = {
        "--rotate": args.rotate,
        "--idle": args.idle and f"{args.idle:g}",
        "--language": args.language,
        "--theme": args.theme,
        "--data-dir": args.data_dir,
        "--config": args.config,
    }
    words = [flag for flag, wanted in flags.items() if wanted]
    return words + [word for name, value in values.items() if value for word in (name, str(value))]


def _command_line(words: list[str]) -> str:
    if re.search(r"""["'\\$\x00-\x1f]""", words[0]):  # systemd takes these only in arguments
        words = ["/usr/bin/env", *words]
    return " ".join(map(_quoted, words))


def _quoted(word: str) -> str:
    if re.fullmatch(r"[\w/.+-]+", word):
        return word
    escaped = re.sub(r'["\\]', r"\\\g<0>", word).replace("%", "%%").replace("$", "$$")
    return '"' + re.sub(r"[\x00-\x1f]", lambda code: f"\\x{ord(code[0]):02x}", escaped) + '"'
