"""A virtual kiosk: its screen, keys, touch panel, USB port and plug. It has no network."""

import json
import os
import shlex
import socket
import subprocess
import time
from contextlib import ExitStack, suppress

import pygame

from tests.boot.images import run
from tests.boot.judges import count_of, is_the_game
from tests.window.session import likeness

PATIENCE = 400  # seconds; only a failing test waits this long
GAME = "/home/pi/game/bin/doppelblock"


def until(condition, what, patience=PATIENCE):
    deadline = time.monotonic() + patience
    while not (value := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.25)
    return value


class Machine:
    def __init__(self, disk, folder):
        self.folder, self._system, self._running = folder, disk.parent, ExitStack()
        run("qemu-img", "create", "-f", "qcow2", "-F", "raw", "-b", disk, folder / "disk")

    def switch_on(self):
        folder, system = self.folder, self._system
        engine = os.environ.get("ACCEL", "tcg,tb-size=400")  # not every /dev/kvm works
        words = f"""qemu-system-x86_64 -accel {engine} -cpu Nehalem -M q35 -m 1024
            -nic none -display none -vga none -device virtio-vga,xres=800,yres=480 -no-reboot
            -device qemu-xhci -device usb-kbd -drive id=disk,file=disk,if=virtio
            -serial file:console.log -serial unix:agent,server,nowait -qmp unix:qmp,server,nowait"""
        kernel = ["-kernel", system / "vmlinuz", "-initrd", system / "initrd.img", "-append"]
        kernel.append("root=/dev/vda rw console=ttyS0 console=tty1 quiet consoleblank=30")
        for name in ("qmp", "agent"):
            (folder / name).unlink(missing_ok=True)
        self.process = subprocess.Popen([*words.split(), *kernel], cwd=folder)
        self._running.callback(self.process.wait)
        self._running.callback(self.process.kill)
        self._monitor, self._agent = self._connect("qmp"), self._connect("agent")
        self._monitor.readline()
        self.qmp("qmp_capabilities")
        while '"ready"' not in self._agent.readline():
            assert self.process.poll() is None
        return self

    def _connect(self, name):
        line = self._running.enter_context(socket.socket(socket.AF_UNIX))
        until(lambda: line.connect_ex(str(self.folder / name)) == 0, name, 20)
        line.settimeout(PATIENCE)
        return self._running.enter_context(line.makefile("rw", errors="replace"))

    def cut_power(self):
        with suppress(OSError):
            self._running.close()

    def reboot(self):
        self._ask("systemd-run --on-active=1 systemctl reboot")
        self.process.wait(PATIENCE)
        self.cut_power()
        self.switch_on()

    def qmp(self, command, **arguments):
        print(
            json.dumps({"execute": command, "arguments": arguments}), file=self._monitor, flush=True
        )
        while "event" in (answer := json.loads(self._monitor.readline())):
            pass
        assert "return" in answer, answer
        return answer["return"]

    def _ask(self, request):
        print(json.dumps(request), file=self._agent, flush=True)
        return json.loads(self._agent.readline())

    def shell(self, script, user="root"):
        status, said = self._ask(f"sudo -H -u {user} sh -c {shlex.quote(script)}")
        assert status == 0, f"{script}: {said}"
        return said

    def names(self):
        return [
            json.loads(line)["name"]
            for line in self.shell(f"{GAME} scores --json", "pi").splitlines()
        ]

    def game_pid(self):
        return int(self.shell("systemctl show --value -p MainPID doppelblock"))

    def tap(self, pos):
        self._ask(pos)

    def keys(self, *chords):
        """By QEMU's names for places on the keyboard, such as "ctrl-alt-f2"."""
        for chord in chords:
            keys = [{"type": "qcode", "data": name} for name in chord.split("-")]
            self.qmp("send-key", keys=keys, **{"hold-time": 40})
            time.sleep(0.12)

    def picture(self):
        self.qmp("screendump", filename=str(self.folder / "seen.ppm"))
        return pygame.image.load(self.folder / "seen.ppm")

    def await_game(self):
        self.await_sight(is_the_game)

    def await_sight(self, judge, patience=PATIENCE):
        until(lambda: judge(self.picture()), f"{judge.__name__}; see {self.folder}", patience)

    def await_screen(self, twin, name):
        twin.wait(2)
        twin.settle()
        assert twin.at == name
        twin.screenshot(self.folder / "expected.png")
        expected = pygame.display.get_surface()
        until(lambda: likeness(self.picture(), expected) > 0.94, f"{name}; see {self.folder}", 90)

    def await_login_prompt(self):
        def prompted():
            active = self.shell("cat /sys/class/tty/tty0/active")
            return active == "tty1" and "login:" in self.shell("cat /dev/vcs1 2>&1 || true")

        until(lambda: prompted() and not count_of("accent", self.picture()), "a login prompt", 60)
