"""The least that a pygame program can do. As a script: `baselines.py poll` or `redraw`."""

import os
import sys
import time

import pygame

SIZE = (800, 480)


def tile_blitter(screen):
    """A function that clears the screen, blits 100 round-cornered tiles and shows them."""
    side = screen.height // 10
    tile = pygame.Surface((side, side), pygame.SRCALPHA).convert_alpha()
    pygame.draw.rect(tile, "ivory", tile.get_rect(), border_radius=side // 6)
    places = [
        (screen.width // 5 + side * column, side * row) for row in range(10) for column in range(10)
    ]

    def draw():
        screen.fill("navy")
        for place in places:
            screen.blit(tile, place)
        pygame.display.flip()

    return draw


def blitting_times(count=40):
    """In milliseconds, on the window that is open."""
    draw, times = tile_blitter(pygame.display.get_surface()), []
    for _ in range(count):
        start = time.perf_counter()
        draw()
        times.append(1000 * (time.perf_counter() - start))
    return times


def open_window():
    os.environ["SDL_FRAMEBUFFER_ACCELERATION"] = "0"  # no OpenGL: the smallest and quickest window
    pygame.display.init()
    return pygame.display.set_mode(SIZE)


def loop(redraw):
    screen, clock = open_window(), pygame.Clock()
    pygame.display.flip()
    draw = tile_blitter(screen) if redraw else None
    while not any(event.type == pygame.QUIT for event in pygame.event.get()):
        if draw:
            draw()
        clock.tick(60)


if __name__ == "__main__":
    loop(redraw=sys.argv[1] == "redraw")
