"""Real SDL and real ALSA, with cards that leave a file when they hear something."""

import os
import subprocess
import sys
import textwrap

import pytest

from tests.shared import ROOT

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="ALSA is Linux's")

# A card opens only while its slave exists, as a Pi's HDMI socket does only with a screen awake.
ALSA = """
pcm.default {{ type file slave.pcm usual file "|sh {folder}/listen usual" }}
pcm.sysdefault {{
    @args [ CARD ]
    @args.CARD {{ type string }}
    type file
    slave.pcm $CARD
    file {{ @func concat strings [ "|sh {folder}/listen " $CARD ] }}
}}
"""
# Nothing paces such a card, so what it plays must not be kept: that is gigabytes a minute.
LISTEN = 'cmp -s - /dev/zero; touch "${0%/*}/$1.opened"; cat > /dev/null'
PRELUDE = """
import os, time
from pathlib import Path
import pygame
from game.platforms.desktop import sound_cards
from game.platforms.desktop.sound import RETRY_SECONDS, Sound

folder = Path(os.environ["ALSA_CONFIG_PATH"]).parent
sound_cards.CARDS = folder

def wake(*cards):
    slaves = "".join(f"pcm.{card} {{ type null }}\\n" for card in cards)
    (folder / "new").write_text((folder / "base").read_text() + slaves)
    (folder / "new").replace(folder / "alsa.conf")

def await_sound(card):
    deadline = time.monotonic() + 30
    while not (folder / f"{card}.opened").exists():
        assert time.monotonic() < deadline, f"{card} stayed silent"
        time.sleep(0.01)
"""


@pytest.fixture
def on_a_pi(tmp_path):
    """Runs code where no card is awake yet. SDL keeps its driver, so it needs its own process."""
    (tmp_path / "listen").write_text(LISTEN)
    (tmp_path / "base").write_text(ALSA.format(folder=tmp_path))
    (tmp_path / "alsa.conf").write_text(ALSA.format(folder=tmp_path))
    for number, name in enumerate(["Headphones", "vc4hdmi0", "vc4hdmi1"]):
        (tmp_path / f"card{number}").mkdir()
        (tmp_path / f"card{number}" / "id").write_text(f"{name}\n")

    def run(code):
        alsa = {"ALSA_CONFIG_PATH": str(tmp_path / "alsa.conf"), "SDL_AUDIODRIVER": "alsa"}
        command = [sys.executable, "-c", PRELUDE + textwrap.dedent(code)]
        done = subprocess.run(command, cwd=ROOT, env=os.environ | alsa, capture_output=True)
        assert (done.returncode, done.stderr.decode()) == (0, "")
        return sorted(file.stem for file in tmp_path.glob("*.opened"))

    return run


def test_a_screen_that_wakes_late_gets_the_next_sound(on_a_pi):
    assert on_a_pi("""
        sound = Sound(muted=False, card="")
        sound.open(0)
        wake("usual")
        sound.play("tap", 70)
        sound.release(RETRY_SECONDS - 1)
        assert not sound.available, "it tried again too soon"
        sound.release(RETRY_SECONDS)
        assert not sound.available, "it tried with nothing to play"
        sound.play("tap", 70)
        sound.release(RETRY_SECONDS)
        await_sound("usual")
    """) == ["usual"]


@pytest.mark.parametrize(
    ("wanted", "awake", "heard"),
    [
        ("", ["usual", "vc4hdmi1"], "usual"),
        ("", ["Headphones", "vc4hdmi1"], "vc4hdmi1"),
        ("vc4hdmi0", ["usual", "vc4hdmi0"], "vc4hdmi0"),
    ],
)
def test_which_card_plays(on_a_pi, wanted, awake, heard):
    assert on_a_pi(f"""
        wake(*{awake})
        sound = Sound(muted=False, card={wanted!r})
        sound.open(0)
        sound.play("tap", 70)
        sound.release(0)
        await_sound({heard!r})
        assert "AUDIODEV" not in os.environ
    """) == [heard]


@pytest.mark.parametrize(("muted", "card"), [(True, ""), (False, "vc4hdmi0")])
def test_no_other_card_stands_in_for_the_operators_choice(on_a_pi, muted, card):
    assert not on_a_pi(f"""
        wake("usual", "vc4hdmi1")
        sound = Sound({muted}, {card!r})
        sound.open(0)
        sound.play("tap", 70)
        sound.release(RETRY_SECONDS)
        assert not sound.available
    """)


def test_the_music_goes_on_in_another_card_when_its_own_is_lost(on_a_pi):
    assert on_a_pi("""
        from game.engine.assets import asset
        wake("usual")
        sound = Sound(muted=False, card="")
        sound.open(0)
        sound.loop({file.stem: 70 for file in sorted(asset("sounds/music").iterdir())[:1]})
        sound.release(0)
        await_sound("usual")
        wake("vc4hdmi0")
        sound.lose_device()
        sound.release(RETRY_SECONDS)
        await_sound("vc4hdmi0")
    """) == ["usual", "vc4hdmi0"]


def test_doctor_names_the_card_and_the_others(on_a_pi):
    assert on_a_pi("""
        from game.platforms.desktop.diagnosis import examine_devices
        wake("vc4hdmi1")
        finding = examine_devices("")[-1]
        assert (finding.status, finding.found) == ("ok", "alsa, vc4hdmi1"), finding
        assert "Headphones, vc4hdmi0, vc4hdmi1" in finding.advice
    """) == ["vc4hdmi1"]
