"""The system files that make a machine a kiosk."""

from pathlib import PurePath

from game.platforms.desktop.drives import KIOSK_STICKS
from game.ui.options import OPERATOR_EXIT

UNITS = PurePath("etc/systemd/system")
UNIT_NAME = "doppelblock.service"
MARK = "# Written by `doppelblock service --install`; `--uninstall` removes it.\n"

UNIT = f"""\
[Unit]
Description=Doppelblock kiosk ({{backend}})
After=systemd-user-sessions.service systemd-logind.service plymouth-quit-wait.service
After=systemd-udev-trigger.service
# Otherwise the login prompt keeps the screen, and the game runs unseen behind it.
Conflicts=getty@tty1.service
After=getty@tty1.service
StartLimitIntervalSec=0

[Service]
User={{user}}
SupplementaryGroups={{groups}}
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
Environment={{environment}}
# If udev announces the screen after cage has opened it, cage loses it and stays black for ever.
ExecStartPre=-+/usr/bin/udevadm settle --timeout=60
# A key pressed between two runs may have switched to another console.
ExecStartPre=-+/usr/bin/busctl call org.freedesktop.login1 /org/freedesktop/login1/seat/seat0 \\
    org.freedesktop.login1.Seat SwitchTo u 1
{{spare_screens}}ExecStart={{command}}
# The game's loop feeds the watchdog, from its first frame on.
Type=notify
TimeoutStartSec=150
WatchdogSec=30
WatchdogSignal=SIGKILL
Restart=always
RestartSec=2
TimeoutStopSec=10
# The operator's Exit and `systemctl stop` end the kiosk, and bring the login prompt back.
SuccessExitStatus={OPERATOR_EXIT}
RestartPreventExitStatus={OPERATOR_EXIT}
ExecStopPost=+/bin/sh -c 'if [ "$$EXIT_STATUS" = {OPERATOR_EXIT} ] \\
    || systemctl list-jobs --no-legend %n | grep -qw stop; \\
    then systemctl --no-block start getty@tty1 || true; fi'

[Install]
WantedBy=multi-user.target
"""
# For a cage that cannot do it itself. A Pi's Writeback connectors are no screens.
SPARE_SCREENS_OFF = """\
# cage would spread the game over every screen, so all but the first are off until the next boot.
ExecStartPre=-+/bin/sh -c 'grep -lx connected /sys/class/drm/card*-*/status \\
    | grep -v Writeback \\
    | tail -n +2 \\
    | while read -r spare; do echo off > "$$spare"; done'
"""
ENVIRONMENTS = {
    # Without the last, cage refuses to start while no input device is plugged in.
    "cage": "SDL_VIDEODRIVER=wayland XDG_SESSION_TYPE=wayland WLR_LIBINPUT_NO_DEVICES=1",
    "kmsdrm": "SDL_VIDEODRIVER=kmsdrm",
}

# Every key and switch is named, so that no value in the machine's own logind.conf is left standing.
_LOGIND = """\
[Login]
NAutoVTs=0
ReserveVT=0
HandlePowerKey=ignore
HandlePowerKeyLongPress=ignore
HandleRebootKey=ignore
HandleRebootKeyLongPress=ignore
HandleSuspendKey=ignore
HandleSuspendKeyLongPress=ignore
HandleHibernateKey=ignore
HandleHibernateKeyLongPress=ignore
HandleLidSwitch=ignore
HandleLidSwitchExternalPower=ignore
HandleLidSwitchDocked=ignore
# Ctrl+Alt+Shift+Esc. Before systemd 257, logind logs this line as unknown and reads on.
HandleSecureAttentionKey=ignore
# Under KMSDRM no touch reaches the console, so logind takes a game in play for idle.
IdleAction=ignore
"""
_UDEV = f"""\
# cage takes the Pi's HDMI-CEC device for a mouse, and draws a cursor for it.
SUBSYSTEM=="input", ATTRS{{{{name}}}}=="vc4-hdmi*", ENV{{{{LIBINPUT_IGNORE_DEVICE}}}}="1"
# A USB stick is mounted only while the operator's menu uses it. A Pi's own boot disk is left out.
ACTION=="add", SUBSYSTEM=="block", SUBSYSTEMS=="usb", ENV{{{{ID_FS_TYPE}}}}=="vfat|exfat", \\
    ENV{{{{ID_FS_LABEL}}}}!="bootfs|boot", RUN+="/usr/bin/systemd-mount --no-block --collect \\
    --automount=yes --bind-device --timeout-idle-sec=1 --fsck=no \\
    --options=uid={{uid}},nosuid,nodev,noexec $devnode {KIOSK_STICKS}/$kernel"
"""

# Each one's place, what it is for, and its text, which may name the {uid} of the game's user.
FILES = (
    (
        "etc/systemd/logind.conf.d/doppelblock.conf",
        "no other console offers a login, and the power and sleep keys do nothing",
        _LOGIND,
    ),
    (
        "etc/systemd/system.conf.d/doppelblock.conf",
        "hammering Ctrl+Alt+Del does not reboot",
        "[Manager]\nCtrlAltDelBurstAction=none\n",
    ),
    # The last by name wins, and Debian 12 reads /etc/sysctl.conf as 99-sysctl.conf.
    ("etc/sysctl.d/zz-doppelblock.conf", "the SysRq keys do nothing", "kernel.sysrq = 0\n"),
    (
        "etc/udev/rules.d/99-doppelblock.rules",
        "HDMI-CEC draws no cursor, and the operator's menu can use a USB stick",
        _UDEV,
    ),
)
# Where older versions wrote, for an update or --uninstall to clear.
FORMER_PLACES = ("etc/sysctl.d/99-doppelblock.conf",)
# Each one's place, what it is for, and its target.
LINKS = (
    (UNITS / "multi-user.target.wants" / UNIT_NAME, "it starts at boot", f"../{UNIT_NAME}"),
    (UNITS / "ctrl-alt-del.target", "Ctrl+Alt+Del does not reboot", "/dev/null"),
)
