"""`doctor`: what this machine offers the game, and what to do about anything missing."""

import json
import platform
import shutil
import sysconfig
import tempfile
import textwrap
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from datetime import datetime
from importlib.util import find_spec
from pathlib import Path

from game import __version__
from game.cli import arguments
from game.cli.errors import MachineFault
from game.cli.kiosk_files import ENVIRONMENTS
from game.cli.rehearsal import kiosk_backend, rehearse
from game.config import BadConfig, Config
from game.config.folders import default_config_path, default_data_dir
from game.config.hours import is_open
from game.config.settings_file import load_config
from game.platforms.desktop.clock import clock_is_right
from game.platforms.desktop.diagnosis import Finding, examine_devices, examine_logo
from game.platforms.desktop.interpreter import frozen_program
from game.storage.store import Store

LOW_SPACE = 20_000_000
MOUNTS = Path("/proc/mounts")
NO_SAT_WHEEL = ("win32", "win-arm64", "linux-armv7l")  # pip would ask for a C++ compiler
ELSEWHERE = "name a folder on a writable disk with --data-dir"


def add_arguments(parser: ArgumentParser) -> None:
    arguments.add_files(parser)
    arguments.add_json(parser)
    parser.add_argument(
        "--backend", choices=tuple(ENVIRONMENTS), help="draw with this; default: the unit's"
    )


def run(args: Namespace) -> int:
    versions = f"Doppelblock {__version__}, Python {platform.python_version()}"
    frame = rehearse(backend := args.backend or kiosk_backend())  # before SDL takes the screen
    try:
        config = load_config(args.config)
        settings = list(_settings(config, args.config or default_config_path()))
    except BadConfig as error:
        config = Config()
        advice = "The game will not start until it is fixed."
        settings = [Finding("config", "problem", str(error), advice)]
    devices = examine_devices(config.sound_card)
    if backend and frame.status != "problem":  # over SSH, say, where only the kiosk has a screen
        devices = [
            one._replace(status="note") if one[:2] == ("video driver", "problem") else one
            for one in devices
        ]
    findings = [
        Finding("program", "ok", f"{versions}, {platform.system()} {platform.machine()}"),
        *devices,
        _data_folder(args.data_dir or default_data_dir()),
        *settings,
        _sat_solver(),
        frame,
    ]
    for finding in findings:
        print(json.dumps(finding._asdict()) if args.json else _as_text(finding))
    if problems := [finding.topic for finding in findings if finding.status == "problem"]:
        raise MachineFault(f"to be put right, as advised above: {', '.join(problems)}")
    return 0


def _as_text(finding: Finding) -> str:
    line = f"{finding.status:9}{finding.topic:14}{finding.found}"
    indent = " " * 23
    advice = textwrap.wrap(
        finding.advice, 79, initial_indent=indent, subsequent_indent=indent, break_on_hyphens=False
    )
    return "\n".join([line, *advice])


def _data_folder(folder: Path) -> Finding:
    topic = "data folder"
    try:
        nearest = next(place for place in (folder, *folder.parents) if place.exists())
        with tempfile.TemporaryFile(dir=nearest, buffering=0) as probe:
            probe.write(b"probe")
    except OSError as error:
        found = f"{folder} cannot be written: {error.strerror}"
        return Finding(topic, "problem", found, f"Scores will not be kept; {ELSEWHERE}.")
    if (folder / "doppelblock.db").exists():
        store = Store(folder)
        store.verify()
        store.close()
        if warning := store.take_warning():
            return Finding(topic, "problem" if store.trouble else "note", str(folder), str(warning))
    free = shutil.disk_usage(nearest).free
    found = f"{folder} ({free // 10**6:,} MB free)"
    if (system := _file_system(nearest)) in ("overlay", "tmpfs"):
        advice = f"It is on {system}, so scores may vanish at a reboot; {ELSEWHERE}."
        return Finding(topic, "note", found, advice)
    if free < LOW_SPACE:
        return Finding(topic, "note", found, "The disk is nearly full; free some space.")
    return Finding(topic, "ok", found)


def _file_system(folder: Path) -> str | None:
    """The type of the innermost mount that holds `folder`, where Linux says."""
    try:
        mounts = [line.split() for line in MOUNTS.read_text(errors="replace").splitlines()]
    except OSError:
        return None
    systems = {Path(point.replace("\\040", " ")): system for _, point, system, *_ in mounts}
    real = folder.resolve()
    return next((systems[place] for place in (real, *real.parents) if place in systems), None)


def _settings(config: Config, file: Path) -> Iterator[Finding]:
    if file.exists():
        advice = "" if config.pin else "It sets no PIN, so a kiosk has no operator's menu."
        yield Finding("config", "ok", str(file), advice)
    else:
        advice = "The defaults apply. `doppelblock config --install` writes one to edit."
        yield Finding("config", "ok", f"none at {file}", advice)
    if config.logo:
        yield examine_logo(config.logo)
    if config.hours:
        now = datetime.now().astimezone()
        found = f"{'open' if is_open(config.hours, now) else 'closed'} now, at {now:%a %H:%M %Z}"
        if clock_is_right() is False:
            advice = "Nothing has set the clock, so the kiosk stays lit. Give it a network."
            yield Finding("hours", "note", found, advice)
        else:
            yield Finding("hours", "ok", found)


def _sat_solver() -> Finding:
    if find_spec("pysat"):
        return Finding("python-sat", "ok", "installed")
    if frozen_program() or sysconfig.get_platform() in NO_SAT_WHEEL:
        advice = "The game's own search settles boards from outside, the hardest more slowly."
        return Finding("python-sat", "ok", "not available here", advice)
    advice = "It settles the hardest boards from outside sooner: pip install python-sat"
    return Finding("python-sat", "note", "not installed", advice)
