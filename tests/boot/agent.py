"""Runs inside the virtual machine: a touch panel, and root's shell on the second serial port."""

import fcntl
import json
import os
import struct
import subprocess
import time
import tty

SET_EVENT, SET_KEY, SET_AXIS, SET_PROPERTY = 0x40045564, 0x40045565, 0x40045567, 0x4004556E
CREATE, KEY, ABSOLUTE, TOUCH, DIRECT = 0x5501, 1, 3, 0x14A, 1
X, Y, SLOT, FINGER_X, FINGER_Y, FINGER = 0, 1, 0x2F, 0x35, 0x36, 0x39


def device(name, settings, limits=None):
    handle = os.open("/dev/uinput", os.O_WRONLY)
    for request, value in settings:
        fcntl.ioctl(handle, request, value)
    most = [(limits or {}).get(axis, 0) for axis in range(64)]
    os.write(handle, struct.pack("80s4HI256i", name.encode(), 3, 1, 1, 1, 0, *most, *[0] * 192))
    fcntl.ioctl(handle, CREATE)
    return handle


def touch_panel():
    limits = {X: 799, Y: 479, SLOT: 9, FINGER_X: 799, FINGER_Y: 479, FINGER: 65535}
    settings = [(SET_EVENT, KEY), (SET_EVENT, ABSOLUTE), (SET_KEY, TOUCH), (SET_PROPERTY, DIRECT)]
    return device("panel", settings + [(SET_AXIS, axis) for axis in limits], limits)


def hdmi_cec():
    """As a Pi has it: a few keys, and two relative axes."""
    relative = [(SET_EVENT, 2), (0x40045566, 0), (0x40045566, 1), (SET_PROPERTY, 5)]
    return device("vc4-hdmi-0", [(SET_EVENT, KEY), (SET_KEY, 28), (SET_KEY, 352), *relative])


def tap(panel, x, y):
    landing = {SLOT: 0, FINGER: 1, FINGER_X: x, FINGER_Y: y, X: x, Y: y}
    for axes, down in ((landing, 1), ({FINGER: -1}, 0)):
        events = [*((ABSOLUTE, *one) for one in axes.items()), (KEY, TOUCH, down), (0, 0, 0)]
        os.write(panel, b"".join(struct.pack("llHHi", 0, 0, *event) for event in events))
        time.sleep(0.1)


def serve():
    panel, _cec = touch_panel(), hdmi_cec()
    port = os.open("/dev/ttyS1", os.O_RDWR | os.O_NOCTTY)
    tty.setraw(port)
    with os.fdopen(port, "rb") as requests, os.fdopen(os.dup(port), "w", 1) as answers:
        print(json.dumps("ready"), file=answers)
        for request in map(json.loads, requests):
            if isinstance(request, str):
                print(
                    json.dumps(subprocess.getstatusoutput(f"({request}) </dev/null")), file=answers
                )
            else:
                print(json.dumps(tap(panel, *request)), file=answers)


if __name__ == "__main__":
    serve()
