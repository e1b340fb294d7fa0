"""Choosing where the sound goes."""

import os
from pathlib import Path

import pygame

from game.platforms.desktop.quiet import quiet_stderr

CARDS = Path("/proc/asound")


def sound_cards() -> list[str]:
    """ALSA's names for them, such as vc4hdmi0. Only Linux has any."""
    return [file.read_text().strip() for file in sorted(CARDS.glob("card*/id"))]


def open_mixer(wanted: str) -> str:
    """Returns the card that opened, or "" for the system's default. Raises pygame.error.

    A Pi 5's default is its first HDMI socket, which refuses if the screen is in the second.
    """
    screens = [card for card in sound_cards() if "hdmi" in card.lower()]
    errors = []
    for card in [wanted] if wanted else ["", *screens]:
        try:
            _open_card(card)
        except (pygame.error, NotImplementedError) as error:
            errors.append(error)
        else:
            return card
    raise pygame.error(errors[0])


def _open_card(card: str) -> None:
    # SDL's own list of devices bypasses ALSA's conversions, without which a Pi's HDMI takes no
    # sound at all (libsdl-org/SDL#8660). So the card is named the way that ALSA names it.
    choice = {"SDL_AUDIODRIVER": "alsa", "AUDIODEV": f"sysdefault:CARD={card}"} if card else {}
    usual = {name: os.environ[name] for name in choice if name in os.environ}
    os.environ.update(choice)
    try:
        with quiet_stderr():
            pygame.mixer.init(frequency=22050, channels=1, buffer=512)
    finally:
        for name in choice:
            del os.environ[name]
        os.environ.update(usual)
