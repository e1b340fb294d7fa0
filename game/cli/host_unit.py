"""The systemd unit that keeps a host running."""

from argparse import Namespace

UNIT_NAME = "doppelblock-host.service"
UNIT = """\
[Unit]
Description=Doppelblock host
# It finds the address for its QR codes as it starts.
Wants=network-online.target
After=network-online.target postgresql.service
StartLimitIntervalSec=0

[Service]
User={user}
# For DOPPELBLOCK_HOST_KEY or PGPASSWORD. Anyone can read a unit, so neither belongs here.
EnvironmentFile=-/etc/doppelblock-host.env
ExecStart={command}
SyslogIdentifier=doppelblock-host
Restart=always
RestartSec=2
TimeoutStopSec=10
LimitNOFILE=16384
UMask=0077
# So that --port 80 works.
AmbientCapabilities=CAP_NET_BIND_SERVICE
NoNewPrivileges=yes
ProtectSystem=full

[Install]
WantedBy=multi-user.target
"""
SERVING_OPTIONS = ("port", "lan", "bind", "address", "site", "database")


def host_words(args: Namespace) -> list[str]:
    words = ["host"]
    for name in (*SERVING_OPTIONS, "data_dir", "config"):
        if value := getattr(args, name):
            words += [f"--{name.replace('_', '-')}", *([] if value is True else [str(value)])]
    return words
