"""Random touches, keys, pads and resizes: no crash, and no screen without a way out."""

import random
from itertools import cycle

import pygame
import pytest
from pygame import Event

from game.config import Config
from game.engine.marks import SHADED
from game.ui.scenes.duel.bout import DuelScene
from game.ui.scenes.rush.run import RushScene
from tests.shared import SOAK
from tests.ui.boards import CIRCLES, KNOWN

EVENTS = 25_000 if SOAK else 1_500  # for each of four runs
KEY_NAMES = "up down left right tab return escape space backspace 0 1 2 3 4 9 x c n z y h r t m f12"
SIZES = [(480, 320), (800, 480), (480, 800), (320, 480), (600, 600), (1100, 330), (90, 40)]
TEXTS = ["é", "\0", "W" * 30, " ", KNOWN, CIRCLES, "doppelblock/9/9/z", "{"]


def random_events(game, rng):
    """One gesture. Half aim at a control, or the monkey would seldom get past the title."""
    width, height = game.ctx.platform.display.size
    pos = rng.randrange(width), rng.randrange(height)
    roll = rng.random()
    if roll < 0.4 and game.targets:
        rect = rng.choice(list(game.targets.values())).rect
        pos = rng.randrange(rect.left, rect.right), rng.randrange(rect.top, rect.bottom)
        return [game.finger(kind, pos) for kind in (pygame.FINGERDOWN, pygame.FINGERUP)]
    if roll < 0.52:
        kind = rng.choice([pygame.FINGERDOWN, pygame.FINGERMOTION, pygame.FINGERUP])
        return [game.finger(kind, pos, rng.randrange(3))]
    if roll < 0.58:
        kind = rng.choice([pygame.MOUSEBUTTONDOWN, pygame.MOUSEMOTION, pygame.MOUSEBUTTONUP])
        return [game.mouse(kind, pos, rng.random() < 0.3, rng.choice([1, 1, 4]))]
    if roll < 0.83:
        key = pygame.key.key_code(rng.choice(KEY_NAMES.split()))
        return [
            Event(kind, key=key) for kind in (pygame.KEYDOWN, pygame.KEYUP)[: rng.randint(1, 2)]
        ]
    if roll < 0.9:
        return [Event(pygame.JOYBUTTONDOWN, instance_id=1, button=rng.randrange(10))]
    if roll < 0.975:
        value = rng.uniform(-1, 1)
        return [Event(pygame.JOYAXISMOTION, instance_id=1, axis=rng.randrange(3), value=value)]
    if roll < 0.985:
        return [Event(rng.choice([pygame.TEXTINPUT, pygame.DROPTEXT]), text=rng.choice(TEXTS))]
    if roll < 0.992:
        return [Event(pygame.WINDOWFOCUSLOST)]
    pygame.display.set_mode(rng.choice(SIZES), pygame.RESIZABLE)
    return [Event(pygame.WINDOWSIZECHANGED)]


def racing(game):
    return any(isinstance(scene, RushScene | DuelScene) for scene in game.ctx.stage.scenes)


def way_home(game):
    """By touch alone, from wherever it is."""
    for _ in range(25):
        game.settle()
        game.wait(0.2)
        if game.at == "Title":
            return True
        exits = ["yes"] * (game.at == "Question" and len(game.targets) > 1 and racing(game))
        exits += [
            n for n in ("home", "leave", "back", "wake", "menu", "hint-close") if n in game.targets
        ]
        if exits:
            game.tap(exits[0])
        else:
            game.open_duel_menu()
    return False


@pytest.mark.parametrize("kiosk", [False, True], ids=["home", "kiosk"])
@pytest.mark.parametrize("seed", [1, 2])
@pytest.mark.sweep
def test_monkey(launch, seed, kiosk):
    rng = random.Random(seed)
    game = launch(kiosk=kiosk, rotate=90 * (seed - 1), config=Config(pin="1111", idle=40))
    visited, sent, next_check = set(), 0, 300
    modes = cycle(["rush", None, "duel", None])
    while sent < EVENTS:
        events = random_events(game, rng)
        game.send(*events, seconds=rng.choice([0, 0.02, 0.1, 0.5]) if rng.random() < 0.995 else 25)
        sent += len(events)
        if game.at not in visited or rng.random() < 0.1:
            game.paint()
        visited.add(game.at)
        if game.at == "Play" and game.scene.entry.active and rng.random() < 0.02:
            game.press("escape", "escape")  # out of a hint, or into the menu and out
            for _ in range(200):  # hints finish any board, which chance never would
                if game.at == "Play" and not game.round.finished:
                    game.press("h", "h", "h", "h")
        if game.at == "Rush" and game.scene.field and rng.random() < 0.05:
            for cell, value in game.missing():  # the time may run out on the way
                if game.at == "Rush":
                    game.tap_cell(cell)
                game.press("x" if value == SHADED else str(value))
        if game.at == "Duel" and game.scene.seats and rng.random() < 0.05:
            game.solve_seat(0)
        if game.at == "Pin" and rng.random() < 0.1:
            game.press("1", "1", "1", "1", "enter")
        if sent >= next_check:
            next_check += 300
            assert way_home(game), f"no way out of {game.at}"
            if mode := next(modes):
                game.settle()
                game.tap(mode, "start")
                game.wait(2)
                visited.add(game.at)
    assert {"Rush", "Duel"} < visited and len(visited) >= (16 if SOAK else 6), visited
