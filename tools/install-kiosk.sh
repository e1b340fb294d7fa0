#!/bin/sh
# Makes this machine a kiosk, or updates one: sudo sh install-kiosk.sh [options of `service`]
set -eu

if [ "$(id -u)" != 0 ] || [ "${SUDO_USER:-root}" = root ]; then
    echo "Run this with sudo, as the ordinary user who is to run the game." >&2
    exit 2
fi
checkout=$(cd "$(dirname "$0")/.." && pwd)
home=$(getent passwd "$SUDO_USER" | cut -d: -f6)
game="$home/game/bin/doppelblock"
as_user() { sudo -H -u "$SUDO_USER" "$@"; }

# cage needs xwayland to start, and the game crashes inside it without libwayland-egl1.
# On Debian 12, logind refuses cage the screen unless polkitd is there to allow it.
packages="python3-venv cage xwayland polkitd libwayland-egl1 libwayland-cursor0
    libdrm2 libgbm1 libegl1 libgles2 libgl1-mesa-dri"
for package in $packages; do
    if [ "$(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null)" != installed ]; then
        apt-get update
        apt-get install --yes $packages
    fi
done

[ -x "$home/game/bin/pip" ] || as_user python3 -m venv "$home/game"
as_user "$home/game/bin/pip" install --only-binary :all: "$checkout"
[ -e "$home/.config/doppelblock/config.toml" ] || as_user "$game" config --install
"$game" service --install "$@"
sync
