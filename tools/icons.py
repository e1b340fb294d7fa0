"""The game's icon, as a PNG."""

import os
from pathlib import Path

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

import pygame

from game.engine.assets import asset


def draw_icon(file: Path, side: int, share: float, ground: str | None) -> None:
    """The picture takes that `share` of the side, on a colour or on nothing."""
    icon = pygame.Surface((side, side), 0 if ground else pygame.SRCALPHA)
    if ground:
        icon.fill(ground)
    art = pygame.image.load_sized_svg(asset("sprites/app-icon.svg"), [round(side * share)] * 2)
    icon.blit(art, art.get_rect(center=icon.get_rect().center))
    pygame.image.save(icon, file)
