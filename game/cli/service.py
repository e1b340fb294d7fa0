"""`service`: the systemd unit that starts a kiosk at boot and keeps it running."""

import os
import re
import shutil
import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from game.cli import arguments
from game.cli.cage import CAGE_PACKAGES
from game.cli.errors import BadUsage, MachineFault
from game.cli.installing import install, own_command
from game.cli.terminal import complain
from game.ui.options import OPERATOR_EXIT

GROUPS = ("video", "render", "input", "audio")

UNIT = """\
[Unit]
Description=Doppelblock kiosk ({backend})
After=systemd-user-sessions.service systemd-logind.service plymouth-quit-wait.service
# Otherwise the login prompt keeps the screen, and the game runs unseen behind it.
Conflicts=getty@tty1.service
After=getty@tty1.service
StartLimitIntervalSec=0

[Service]
User={user}
SupplementaryGroups={groups}
# A login session on the first console grants the screen and the input devices.
PAMName=login
TTYPath=/dev/tty1
TTYReset=yes
TTYVHangup=yes
TTYVTDisallocate=yes
StandardInput=tty-fail
StandardOutput=journal
StandardError=journal
SyslogIdentifier=doppelblock
Environment={environment}
ExecStart={command}
Restart=always
RestartSec=2
TimeoutStopSec=10
# Exit in the operator's menu ends the kiosk and brings the login prompt back.
SuccessExitStatus={exit}
RestartPreventExitStatus={exit}
ExecStopPost=+/bin/sh -c '[ "$$EXIT_STATUS" != {exit} ] || systemctl --no-block start getty@tty1'

[Install]
WantedBy=multi-user.target
"""
ENVIRONMENTS = {
    # Without the last, cage refuses to start while no input device is plugged in.
    "cage": "SDL_VIDEODRIVER=wayland XDG_SESSION_TYPE=wayland WLR_LIBINPUT_NO_DEVICES=1",
    "kmsdrm": "SDL_VIDEODRIVER=kmsdrm",
}


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--backend", choices=tuple(ENVIRONMENTS), default="cage", help="default: cage")
    add("--user", metavar="NAME", help="who runs the game; default: you, also under sudo")
    add(
        "--install",
        nargs="?",
        const=Path("/etc/systemd/system"),
        type=arguments.folder,
        metavar="DIR",
        help="write doppelblock.service to /etc/systemd/system, or to DIR",
    )
    arguments.add_device(parser)
    arguments.add_files(parser)


def run(args: Namespace) -> int:
    user, is_root, groups = _account(args.user)
    if args.config:
        arguments.config_from(args)  # a mistake is easier to see now than at boot
    caged = args.backend == "cage"
    if caged and is_root:
        trouble = "cage does not run as root; name an ordinary user with --user"
        if args.install:
            raise BadUsage(trouble)
        complain(trouble)
    unit = UNIT.format(
        backend=args.backend,
        user=user,
        groups=" ".join(groups),
        environment=ENVIRONMENTS[args.backend],
        command=_command_line([*own_command(), *_game_options(args)]),
        exit=OPERATOR_EXIT,
    )
    if args.install is None:
        print(unit, end="")
        return 0
    install(unit, args.install / "doppelblock.service", advice="try again with sudo")
    if caged and not shutil.which("cage"):
        print(f"It needs cage: sudo apt install {CAGE_PACKAGES}")
    print("To start it at every boot: sudo systemctl enable doppelblock && sudo reboot")
    return 0


def _account(name: str | None) -> tuple[str, bool, list[str]]:
    """The user's name, whether that is root, and those of GROUPS that this machine has."""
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
    return account.pw_name, account.pw_uid == 0, [group for group in GROUPS if group in known]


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
