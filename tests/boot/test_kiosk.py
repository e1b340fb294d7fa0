"""The guide, booted. The screen's pixels are the judge, since "active" proves nothing."""

import json
import random
import shlex
import time

from game.config import Config
from tests.boot import judges
from tests.boot.images import guide, run
from tests.boot.machine import GAME, until
from tests.ui.boards import deal_of

DATA = "/home/pi/.local/share/doppelblock"
ESCAPES = (
    *("alt-sysrq-r", "ctrl-alt-f2", "alt-f3", "ctrl-alt-delete", "alt-f4", "ctrl-c", "ctrl-z"),
    *("ctrl-alt-backspace", "alt-sysrq-k", "alt-sysrq-b", "alt-sysrq-o", "power", "sleep"),
)


def tap(machine, twin, *names):
    for name in names:
        machine.tap(twin.targets[name].rect.center)
        twin.tap(name)
        time.sleep(0.5)


def wake(machine, twin):
    """From wherever the attract loop has got to, to the title."""
    machine.tap((2, 2))
    machine.keys("esc")
    twin.tap("wake")
    machine.await_screen(twin, "Title")


def test_a_round_by_touch_is_there_after_a_power_cut(kiosk, launch):
    twin = launch(kiosk=True)
    wake(kiosk, twin)
    tap(kiosk, twin, "classic", "size-5")
    asking = shlex.join(["/home/pi/game/bin/python", "-c", judges.NEXT_BOARD, DATA])
    link = until(lambda: kiosk.shell(asking, "pi"), "a board")
    tap(kiosk, twin, "play")
    twin = launch(kiosk=True, board=deal_of(link))
    twin.tap("start")
    kiosk.await_screen(twin, "Play")
    for cell, value in twin.missing():
        kiosk.tap(twin.centre(cell))
        kiosk.tap(twin.targets[f"key-{value}"].rect.center)
    twin.solve()
    kiosk.await_screen(twin, "Solved")
    tap(kiosk, twin, "name", "letter-K")
    kiosk.keys("shift-y")  # on this machine's German keyboard, a Z
    twin.type("Z")
    tap(kiosk, twin, "save")
    kiosk.await_screen(twin, "Hall")
    report(kiosk)
    kiosk.cut_power()
    kiosk.switch_on().await_game()
    assert kiosk.names() == ["KZ"]


def report(kiosk):
    sizes = (
        "cat $(pgrep -u pi 'cage|doppelblock|Xwayland|python' | sed 's|.*|/proc/&/smaps_rollup|')"
    )
    memory = kiosk.shell(sizes + " | awk '/^Pss:/ {sum += $2} END {print int(sum / 1000)}'")
    times = "-p ExecMainStartTimestampMonotonic -p ActiveEnterTimestampMonotonic"
    moments = sorted(map(int, kiosk.shell(f"systemctl show --value {times} doppelblock").split()))
    print(f"{kiosk.backend}: {memory} MB; {(moments[1] - moments[0]) / 1e6:.1f} s to a frame")


def await_return(kiosk, old, cause):
    start = time.monotonic()
    until(lambda: kiosk.game_pid() not in (0, old), "a new game")
    until(lambda: "=active" in kiosk.shell("systemctl show -p ActiveState doppelblock"), "a frame")
    kiosk.await_game()
    print(f"{kiosk.backend}: back {time.monotonic() - start:.0f} s after {cause}")
    left = kiosk.shell("ps -u pi -o stat=,comm= | grep -E 'cage|doppelblock' | grep -v ^Z")
    assert sorted(left.split()[1::2]) == ["cage", "doppelblock"][kiosk.backend != "cage" :]
    assert kiosk.shell("cat /sys/class/tty/tty0/active") == "tty1"


def test_it_is_back_by_itself_after_a_crash_a_hang_and_a_frozen_cage(kiosk, launch):
    faults = {"a crash": "kill -KILL {}", "a hang": "kill -STOP {}"}
    if kiosk.backend == "cage":
        faults["a frozen cage"] = "kill -STOP $(pgrep -P {} -x cage)"
        faults["both froze"] = "kill -STOP {0} $(pgrep -P {0} -x cage)"
    for cause, command in faults.items():
        kiosk.shell(command.format(pid := kiosk.game_pid()))
        await_return(kiosk, pid, cause)
    pid = kiosk.game_pid()
    time.sleep(45)  # longer than the watchdog's patience, and than the console's blanking
    assert kiosk.game_pid() == pid
    wake(kiosk, launch(kiosk=True))


def test_no_key_gets_a_visitor_out(kiosk, launch):
    pid = kiosk.game_pid()
    kiosk.keys(*ESCAPES)
    kiosk.qmp("system_powerdown")
    time.sleep(10)
    assert kiosk.game_pid() == pid
    kiosk.await_game()
    kiosk.shell(f"kill -KILL {pid}")
    for _ in range(4):  # through the gap, and on into the next start
        kiosk.keys(*ESCAPES, *["ctrl-alt-delete"] * 8, "ctrl-alt-f6")
        assert kiosk.shell("ps -C agetty,login -o tty= | grep -v ttyS || true") == ""
    await_return(kiosk, pid, "a crash with keys hammered")
    wake(kiosk, launch(kiosk=True))


def test_doctor_stop_and_uninstall(kiosk):
    def frame():
        said = kiosk.shell(f"{GAME} doctor --json 2>/dev/null || true", "pi").splitlines()
        return next(one for one in map(json.loads, said) if one["topic"] == "kiosk frame")

    cec = "$(dirname $(grep -l vc4-hdmi /sys/class/input/input*/name))/event*"
    assert "LIBINPUT_IGNORE_DEVICE=1" in kiosk.shell(f"udevadm info {cec}")
    pid = kiosk.game_pid()
    kiosk.shell("systemctl restart doppelblock")
    await_return(kiosk, pid, "a restart")
    kiosk.shell("systemctl stop doppelblock")
    kiosk.await_login_prompt()
    assert frame()["found"].startswith(f"drawn by {kiosk.backend}")
    kiosk.shell("mkdir /srv/away; mv /usr/lib/*/libEGL.so* /srv/away; ldconfig")
    assert "apt install libegl1" in frame()["advice"]
    kiosk.shell("mv /srv/away/* /usr/lib/x86_64-linux-gnu; ldconfig; systemctl start doppelblock")
    kiosk.await_game()
    kiosk.shell(f"{GAME} service --uninstall")
    kiosk.await_login_prompt()
    assert kiosk.shell("find /etc -iname '*doppelblock*'") == ""
    assert kiosk.shell("readlink /etc/systemd/system/ctrl-alt-del.target").endswith("reboot.target")


def deal_one_move_boards(machine):
    """The unit's own command, with a board that one key finishes."""
    command = machine.shell("grep ^ExecStart= /etc/systemd/system/doppelblock.service")
    machine.shell(f"""echo '{json.dumps(judges.ALL_BUT_DONE)}' > /srv/board
        cd /etc/systemd/system; mkdir doppelblock.service.d; cd doppelblock.service.d
        printf '[Service]\\nExecStart=\\n{command} --board /srv/board\\n' > board.conf
        sync; systemctl daemon-reload; systemctl restart doppelblock""")


def type_a_name(machine, name):
    machine.await_game()
    machine.keys("ret", "1")
    machine.await_sight(judges.asks_for_a_name)
    machine.keys(*name)


def test_twenty_power_cuts_while_saving_lose_nothing_that_was_shown_as_saved(boot):
    machine, rng, shown = boot("fresh"), random.Random(1), []
    machine.shell(f"sudo {GAME} service --install --backend kmsdrm", "pi")  # it boots sooner
    deal_one_move_boards(machine)
    limits = dict.fromkeys(("bps", "bps_rd", "bps_wr", "iops", "iops_rd"), 0)
    for cut in range(21):
        type_a_name(machine, name := f"cut{cut}")
        machine.qmp("block_set_io_throttle", device="disk", iops_wr=20, **limits)  # as a slow card
        start = time.monotonic()
        machine.keys("ret")
        if cut == 0:
            machine.await_sight(judges.shows_as_saved)
            saving = time.monotonic() - start
        else:
            time.sleep(rng.uniform(0, 1.5 * saving))
        shown += [name] * judges.shows_as_saved(machine.picture())
        machine.cut_power()
        machine.switch_on().await_game()
    found = machine.names()
    print(f"saving took {saving:.1f} s; {len(shown)} of 21 shown as saved, {len(found)} found")
    assert set(shown) <= set(found) and len(found) == len(set(found))
    assert 3 < len(shown) < 19, "the cuts did not fall on both sides of the saving"
    assert "damaged" not in machine.shell(f"ls {DATA}")


def test_an_update_from_the_first_release_and_back_keeps_its_scores(boot):
    machine = boot("old")
    deal_one_move_boards(machine)
    time.sleep(5)
    machine.await_game()
    type_a_name(machine, "old")
    machine.keys("ret")
    machine.await_sight(judges.shows_as_saved)
    machine.shell("rm -r /etc/systemd/system/doppelblock.service.d")
    machine.shell(guide("Update"), "pi")
    machine.reboot()
    machine.await_game()
    assert machine.shell("pgrep -cx cage") == "1" and machine.names() == ["old"]
    machine.shell(guide("Go back"), "pi")
    machine.reboot()
    machine.await_game()
    assert "--export" not in machine.shell(f"{GAME} scores --help") and machine.names() == ["old"]


def test_scores_go_to_a_usb_stick_and_come_from_one(boot, launch, tmp_path):
    stick, brought = tmp_path / "stick", tmp_path / "doppelblock-scores-home.json"
    twin = launch(board=deal_of(json.dumps(judges.ALL_BUT_DONE)))
    twin.press("enter", "1")
    twin.wait(3)
    twin.type("Ada")
    twin.press("enter")
    twin.core.transfer().export(brought).result()
    run("mkfs.vfat", "-C", stick, 40_000)
    run("mcopy", "-i", stick, brought, "::")
    machine = boot("fresh")
    machine.shell(
        """echo 'pin = "1234"' > ~/.config/doppelblock/config.toml
        sudo systemctl restart doppelblock""",
        "pi",
    )
    twin = launch(kiosk=True, config=Config(pin="1234"))
    machine.keys("f12", *"1234", "ret")
    twin.press("f12", *"1234", "enter")
    machine.await_screen(twin, "Operator")
    tap(machine, twin, "transfer")
    machine.await_screen(twin, "Transfer")
    disk = {"driver": "raw", "file": {"driver": "file", "filename": str(stick)}}
    machine.qmp("blockdev-add", **disk, **{"node-name": "stick"})
    machine.qmp("device_add", driver="usb-storage", drive="stick", id="stick")
    machine.await_sight(judges.offers_a_stick, 55)
    machine.tap(judges.IMPORT_KEY)
    for dialog in (judges.asks_to_import, judges.offers_ok):
        machine.await_sight(dialog, 55)
        machine.keys("ret")
    machine.await_sight(judges.offers_a_stick, 55)
    machine.tap(judges.EXPORT_KEY.center)
    machine.await_sight(judges.offers_ok, 55)
    machine.qmp("device_del", id="stick")  # pulled out as soon as the game is done
    machine.keys("ret")
    assert machine.names() == ["Ada"]
    assert '"Ada"' in run("mtype", "-i", stick, "::doppelblock-scores-2*.json")
