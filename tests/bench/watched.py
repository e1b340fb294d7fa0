"""Runs a pygame script unchanged, watching from outside: `watched SCRIPT [ARGUMENT ...]`.

It prints the time of the first frame. After that each line of input is a key to press, and is
answered with the number of frames so far.
"""

import runpy
import sys
import threading
import time

import pygame

frames = 0


def counting(show):
    def show_and_count(*args):
        global frames
        show(*args)
        frames += 1
        if frames == 1:
            print(time.monotonic(), flush=True)
            threading.Thread(target=listen, daemon=True).start()

    return show_and_count


def listen():
    with open(0, closefd=False) as lines:  # not sys.stdin, whose lock is wanted at exit
        for line in lines:
            if name := line.strip():
                for kind in (pygame.KEYDOWN, pygame.KEYUP):
                    key = pygame.key.key_code(name)
                    pygame.event.post(pygame.Event(kind, key=key, scancode=0, unicode="", mod=0))
            print(frames, flush=True)


if __name__ == "__main__":
    pygame.display.update = counting(pygame.display.update)
    pygame.display.flip = counting(pygame.display.flip)
    del sys.argv[0]
    runpy.run_path(sys.argv[0], run_name="__main__")
