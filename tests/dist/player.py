"""Runs inside the ready-to-run program: plays it by posting keys, as no system refuses those.

Its arguments are the keys that solve the board, and then the game's own.
"""

import os
import pickle
import sys
import threading
import time

import pygame

from game.cli import main
from game.jobs.calls import RETURNED
from game.platforms.desktop import runner
from game.ui.app import App

PATIENCE = 60
answered = []  # the jobs that the child process has done
apps = []


def watch():
    work = runner._ProcessCaller.work
    settle_in = App.settle_in

    def work_and_note(caller, job):
        answer = work(caller, job)
        if answer and answer[0] == RETURNED:
            answered.append(pickle.loads(job.call)[0].__name__)
        return answer

    def settle_in_and_note(app):
        settle_in(app)
        apps.append(app)

    runner._ProcessCaller.work = work_and_note
    App.settle_in = settle_in_and_note


def until(condition, what):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        if time.monotonic() > deadline:
            print(f"gave up waiting for {what}", file=sys.stderr, flush=True)
            os._exit(1)
        time.sleep(0.05)


def on_screen(words):
    return apps and any(words in line.text for line in apps[0].canvas.lettering)


def press(*names):
    for name in names:
        for kind in (pygame.KEYDOWN, pygame.KEYUP):
            key = pygame.key.key_code(name)
            pygame.event.post(pygame.Event(kind, key=key, scancode=0, unicode="", mod=0))
        time.sleep(0.02)


def play(solving_keys):
    until(lambda: on_screen("START"), "the Start key")
    press("return", "h")
    until(lambda: "find_hint" in answered, "a hint from the child process")
    until(lambda: on_screen("WHERE TO LOOK"), "the hint")
    press("escape", *solving_keys)
    until(lambda: apps[0].ctx.stage.top.takes_text, "the name field")
    pygame.event.post(pygame.Event(pygame.TEXTINPUT, text="SMOKE"))
    press("return")
    until(lambda: not apps[0].ctx.stage.top.takes_text, "the name to be saved")
    pygame.event.post(pygame.Event(pygame.QUIT))


watch()
threading.Thread(target=play, args=[sys.argv[1].split()], daemon=True).start()
sys.exit(main(sys.argv[2:]))
