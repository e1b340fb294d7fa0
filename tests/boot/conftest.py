import os
from contextlib import ExitStack

import pytest

from tests.boot import images
from tests.boot.machine import GAME, Machine


@pytest.fixture(scope="session")
def disks():
    assert os.geteuid() == 0, "building a disk needs root: sudo make boot-test"
    return images.disks()


@pytest.fixture
def boot(disks, tmp_path):
    with ExitStack() as stack:

        def boot(disk):
            machine = Machine(disks / f"{disk}.img", tmp_path)
            stack.callback(machine.cut_power)
            machine.switch_on().await_game()
            return machine

        yield boot


@pytest.fixture(params=["cage", "kmsdrm"])
def kiosk(request, boot):
    machine = boot("fresh")
    machine.backend = request.param
    if machine.backend != "cage":  # which is the default
        machine.shell(f"sudo {GAME} service --install --backend {machine.backend}", "pi")
        machine.reboot()
        machine.await_game()
    return machine
