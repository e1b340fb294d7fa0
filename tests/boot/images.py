"""Debian 13 disks, made by running the kiosk guide's own commands in a chroot. It needs root."""

import re
import shutil
import subprocess
import sys
import textwrap
from contextlib import contextmanager
from pathlib import Path

from tests.shared import ROOT

WORK = ROOT / "build" / "boot"
FIRST_RELEASE = "46163f4"
# About what Raspberry Pi OS Lite has that matters here.
_LITE = """linux-image-amd64 systemd-sysv udev dbus libpam-systemd login passwd sudo procps kmod
    python3 kbd keyboard-configuration console-setup"""
_FILES = {
    "etc/fstab": "/dev/vda / ext4 defaults,noatime 0 1\n",
    "etc/hostname": "kiosk\n",
    "etc/hosts": "127.0.0.1 localhost kiosk\n",
    "etc/sudoers.d/pi": "pi ALL=(ALL) NOPASSWD: ALL\n",
    "etc/gitconfig": "[safe]\ndirectory = *\n",
    "etc/default/keyboard": 'XKBMODEL="pc105"\nXKBLAYOUT="de"\nXKBVARIANT=""\nXKBOPTIONS=""\n',
    "etc/modules-load.d/uinput.conf": "uinput\n",
    # The machine has no network, so its wheels are fetched for it.
    "etc/pip.conf": "[global]\nno-index = true\nfind-links = /srv/wheels\n",
    "etc/systemd/system/agent.service": """[Service]
        ExecStart=/usr/bin/python3 /srv/agent.py
        Restart=always
        [Install]
        WantedBy=multi-user.target""",
}


def run(*command, **how):
    done = subprocess.run([*map(str, command)], capture_output=True, text=True, **how)
    assert done.returncode == 0, f"{command}: {done.stdout[-2000:]}{done.stderr[-2000:]}"
    return done.stdout


def guide(heading, commit=None):
    """The commands under a heading of the kiosk guide, but for those that need a person."""
    text = run("git", "show", f"{commit or 'HEAD'}:docs/kiosk.md", cwd=ROOT)
    section = text.partition(f"\n## {heading}\n")[2].partition("\n## ")[0]
    script = "".join(map(textwrap.dedent, re.findall(r"```sh\n(.*?) *```", section, re.DOTALL)))
    assert script, f"the guide has no commands under {heading}"
    script = re.sub(r".*(nano | doctor|--touch-test|reboot).*\n", "", script)
    script = script.replace("ADDRESS-OF-THIS-REPOSITORY", "/srv/doppelblock.git")
    return "set -e\n" + script.replace("THE-OLDER-COMMIT", FIRST_RELEASE)


def in_chroot(tree, script, user="pi"):
    """Packages' scripts run here, so they see no process of the host and cannot set its kernel."""
    mounts = 'mount -rt proc proc "$0/proc"; mount --rbind /dev "$0/dev"; exec chroot "$0" "$@"'
    apart = ["unshare", "--mount", "--pid", "--fork"]
    bare = ["env", "-i", "PATH=/usr/sbin:/usr/bin", "DEBIAN_FRONTEND=noninteractive"]
    command = ["sudo", "-H", "-u", user, "DEBIAN_FRONTEND=noninteractive", "sh", "-c", script]
    return run(*apart, *bare, "sh", "-ec", mounts, tree, *command, input="y\n" * 9)


@contextmanager
def making(path):
    """Yields where to make it, so that one left half made is never taken for whole."""
    draft = path.with_name(f"{path.name}.draft")
    run("rm", "-rf", "--one-file-system", draft)
    draft.parent.mkdir(parents=True, exist_ok=True)
    yield draft
    draft.rename(path)


def lite():
    if not (tree := WORK / "lite").exists():
        with making(tree) as draft:
            run(
                "mmdebstrap",
                "--variant=apt",
                f"--include={' '.join(_LITE.split())}",
                "trixie",
                draft,
            )
            in_chroot(draft, "useradd -m -s /bin/bash -G sudo,video,audio,input,render pi", "root")
            in_chroot(draft, "apt-get update", "root")
    return tree


def _furnish(tree):
    for name, text in _FILES.items():
        (tree / name).write_text(re.sub("\n +", "\n", text))
    shutil.copy(Path(__file__).with_name("agent.py"), tree / "srv")
    run("git", "clone", "--bare", "--no-local", ROOT, tree / "srv/doppelblock.git")
    python = ["--python-version", "3.13", "--only-binary", ":all:", "--dest", tree / "srv/wheels"]
    for commit in ("HEAD", FIRST_RELEASE):
        listed = tree / "srv/requirements.txt"
        listed.write_text(run("git", "show", f"{commit}:requirements.txt", cwd=ROOT))
        wanted = ["-r", listed, "hatchling", "hatch-requirements-txt"]
        run(sys.executable, "-m", "pip", "download", *python, *wanted)
    in_chroot(tree, "systemctl enable agent; setupcon --save-only", "root")
    # As a Pi's first boot does. It links Ctrl+Alt+Del to a reboot, which the install must undo.
    in_chroot(tree, "systemctl preset reboot.target", "root")


def disks():
    """Of this commit, freshly installed; and of the first release, installed by its own guide."""
    folder = WORK / run("git", "rev-parse", "--short", "HEAD", cwd=ROOT).strip()
    if not folder.exists():
        for stale in WORK.glob("*/fresh.img"):
            shutil.rmtree(stale.parent)
        with making(folder) as draft:
            draft.mkdir()
            run("cp", "-a", lite(), tree := draft / "tree")
            _furnish(tree)
            for name in ("vmlinuz", "initrd.img"):
                shutil.copy(next(tree.glob(f"boot/{name}-*")), draft / name)
            in_chroot(tree, guide("Set it up"))
            _pack(tree, draft / "fresh.img")
            _install_the_first_release(tree)
            _pack(tree, draft / "old.img")
            run("rm", "-rf", "--one-file-system", tree)
    return folder


def _install_the_first_release(tree):
    wipe = "sudo ~/game/bin/doppelblock service --uninstall; rm -r ~/game ~/doppelblock ~/.config"
    script = guide("Set it up", FIRST_RELEASE).replace(
        "service --install", "service --install --backend kmsdrm"
    )
    rewind = f"git -C ~/doppelblock reset --hard {FIRST_RELEASE}\npython3 -m venv"
    in_chroot(tree, f"{wipe}\n" + script.replace("python3 -m venv", rewind))


def _pack(tree, image):
    run("mke2fs", "-q", "-t", "ext4", "-d", tree, image, "4G")
