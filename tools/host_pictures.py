"""Retakes the manual's pictures of the wall and the desk, from a real host: `make screenshots`."""

import tempfile
from pathlib import Path

from game.host.clock import MINUTE
from tests.browser.tablet import SITE, chromium
from tests.host.hosting import KEY, board, in_this_process
from tests.window.machine import until
from tools.screenshots import PICTURES

NAMES = ("Noor", "Ada", "Theo", "Kit", "Mei", "Jonas", "Ravi", "Lola", "Sam", "Ines", "Yuki")


def partly_solved(number, squares):
    dealt = board(number)
    return [*dealt.solution[:squares], *dealt.board.givens[squares:]]


def a_class(client):
    room = client.room("set", 5, title="Class 6b")
    for index, name in enumerate(NAMES):
        token = room.join(name)
        solved = 1 + index * 4 // 10
        for number in range(solved):
            millis = 1000 * (41 + (index * 17 + number * 29) % 90)
            room.finish(token, number, millis, hints=int((index + number) % 6 == 4))
        idle = 4 * MINUTE if index < 2 else 0
        room.post("progress", token, board=solved, written=partly_solved(solved, 7), idle=idle)
    until(lambda: room.view()["progress"][9:], "the positions")
    return room


def a_race(client, page):
    room = client.room("race", 3, title="Saturday Sprint", style="heats")
    tokens = [room.join(name) for name in NAMES]
    room.start()
    for token in tokens[:2]:
        page.wait_for_timeout(9000)
        room.finish(token)
    for index, token in enumerate(tokens[2:]):
        room.post("progress", token, board=0, written=partly_solved(0, 22 - 2 * index))
    until(lambda: room.view()["progress"][8:], "the positions")


if __name__ == "__main__":
    with (
        tempfile.TemporaryDirectory() as folder,
        in_this_process(Path(folder), site=SITE, address="http://192.0.2.10:8765") as client,
        chromium() as browser,
    ):
        page = browser.new_page(viewport={"width": 1280, "height": 720})
        page.request.post(f"{client.url}/desk", form={"key": KEY})
        page.goto(f"{client.url}/desk/rooms/{a_class(client).code}", wait_until="networkidle")
        page.screenshot(path=PICTURES / "desk.png")
        a_race(client, page)
        page.goto(f"{client.url}/wall")
        page.wait_for_timeout(500)
        page.screenshot(path=PICTURES / "wall.png")
