"""What `service --install` leaves on a system, held against how systemd 252 and 257 read it."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from game.cli.cage import CAGE_PACKAGES
from tests.cli.test_installing import sections
from tests.shared import ROOT

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="systemd is Linux's")

CTRL_ALT_DEL = "etc/systemd/system/ctrl-alt-del.target"
REBOOT = Path("/usr/lib/systemd/system/reboot.target")


@pytest.fixture
def root(tmp_path):
    (tmp_path / "root/etc/systemd/system").mkdir(parents=True)
    return tmp_path / "root"


@pytest.fixture
def service(cli, root):
    def run(action):
        outcome = cli("service", "--user", "daemon", "--root", root, action)
        assert outcome.status == 0
        return outcome.out

    return run


def test_ctrl_alt_del_is_masked_although_the_first_boot_linked_it_to_a_reboot(service, root):
    link = root / CTRL_ALT_DEL
    link.symlink_to(REBOOT)
    for _ in ("the install", "an update"):
        service("--install")
        assert link.readlink() == Path("/dev/null")
    assert f"Put back the earlier {link}" in service("--uninstall")
    assert link.readlink() == REBOOT
    assert list(root.rglob("*doppelblock*")) == []


def test_an_operators_own_ctrl_alt_del_unit_comes_back_whole(service, root):
    own = root / CTRL_ALT_DEL
    own.write_text("[Unit]\nDescription=Ring the bell\n")
    service("--install")
    assert own.readlink() == Path("/dev/null")
    service("--uninstall")
    assert own.read_text() == "[Unit]\nDescription=Ring the bell\n"


@pytest.mark.skipif(not shutil.which("systemctl"), reason="needs systemctl")
def test_systemd_finds_the_kiosk_enabled_and_ctrl_alt_del_masked(service, root):
    (root / CTRL_ALT_DEL).symlink_to(REBOOT)
    service("--install")
    units = ["doppelblock.service", "ctrl-alt-del.target"]
    command = ["systemctl", "--root", root, "is-enabled", *units]
    states = subprocess.run(command, capture_output=True, text=True).stdout.split()
    assert states == ["enabled", "masked"]


def test_logind_ignores_every_key_and_switch_and_opens_no_console(service, root):
    service("--install")
    text = (root / "etc/systemd/logind.conf.d/doppelblock.conf").read_text()
    keys = ("Power", "Reboot", "Suspend", "Hibernate")
    handlers = [f"Handle{key}Key{press}" for key in keys for press in ("", "LongPress")]
    handlers += [f"HandleLidSwitch{state}" for state in ("", "ExternalPower", "Docked")]
    handlers += ["HandleSecureAttentionKey", "IdleAction"]
    # The reserved console gets a login prompt even when no other does.
    wanted = {"NAutoVTs=0", "ReserveVT=0", *(f"{handler}=ignore" for handler in handlers)}
    assert sections(text).sections() == ["Login"]
    assert {line for line in text.splitlines() if not line.startswith(("#", "["))} == wanted


def test_a_burst_of_ctrl_alt_del_and_the_sysrq_keys_do_nothing(service, root):
    service("--install")
    manager = sections((root / "etc/systemd/system.conf.d/doppelblock.conf").read_text())
    assert manager["Manager"]["CtrlAltDelBurstAction"] == "none"  # a burst overrides the mask
    (sysctl,) = (root / "etc/sysctl.d").iterdir()
    assert "kernel.sysrq = 0" in sysctl.read_text().splitlines()
    # The last by name wins, and Debian 12 links /etc/sysctl.conf in as 99-sysctl.conf.
    assert sysctl.name > max("50-default.conf", "98-rpi.conf", "99-sysctl.conf")


@pytest.mark.parametrize("action", ["--install", "--uninstall"])
def test_the_sysctl_file_of_an_older_install_is_not_left_behind(service, root, action):
    service("--install")
    (sysctl,) = (root / "etc/sysctl.d").iterdir()
    older = sysctl.replace(sysctl.with_name("99-doppelblock.conf"))
    assert f"Removed {older}" in service(action)
    assert not older.exists()


def test_the_unit_never_gives_up_and_may_use_the_sound_card(cli):
    unit = sections(cli("service", "--user", "daemon").out)
    assert unit["Unit"]["StartLimitIntervalSec"] == "0"  # under [Service] it is unknown
    assert "audio" in unit["Service"]["SupplementaryGroups"].split()


def test_the_installer_brings_all_that_cage_needs():
    script = (ROOT / "tools/install-kiosk.sh").read_text()
    installed = script.partition('packages="')[2].partition('"')[0].split()
    assert set(CAGE_PACKAGES.split()) <= set(installed)
    assert "polkitd" in installed  # without it, Debian 12's logind refuses cage the screen
