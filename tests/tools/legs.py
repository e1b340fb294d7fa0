"""The legs of the tour. Each puzzle takes most of them."""

import json

from game.engine.dealing import BoardKind
from game.engine.marks import UNSHADED
from game.engine.steps import WRONG_NOTE
from game.jobs.tasks import make_board
from game.puzzles import set_link
from tests.tools.desk import made

LONG_TITLE = "Утренние задачи для класса Марии Вениаминовны, неделя 12"
SETTER_BOARDS = {  # each with several solutions, which are found without python-sat
    "doppelblock": "doppelblock:1/6/g44870248536/o0zl",
    "four-by-four": "four-by-four:1/a4356b2457b46c17c66c85d778f145f73g15g43g66g8246h439/a1b"
    "5a8a7d6a4b3b1a2b9b9a4a2b2a5b3a8c1b7a9a5a8b1e7a3b4e9a1b/d1h1zc1w1h1d",
}


def rough_work(game):
    """A board half done, with notes, a dot and one line gone wrong."""
    missing = game.missing()
    for cell, value in missing[: len(missing) * 2 // 5]:
        game.put(cell, value)
    written = game.round.position.written
    blank = [cell for cell in range(len(written)) if not written[cell]]
    game.toggle_notes()
    game.put(blank[1], 2, 3)
    game.put(blank[3], 1, 2, 4)
    game.toggle_notes()
    size = game.round.board.shape.size
    spots = blank[-1], blank[-3]
    columns = [written[cell] for spot in spots for cell in range(spot % size, size * size, size)]
    digit = min(range(1, 5), key=lambda digit: sum(mask >> digit & 1 for mask in columns))
    for spot in spots:
        game.put(spot, digit)
    game.tap_cell(blank[3])
    return blank


def pencil_case(game, puzzle, blank):
    game.use("bookmark", "pencil-corner")
    game.put(blank[5], 1, 4)
    game.use("pencil-cross")
    game.put(blank[3], 4)
    game.use("many")
    for cell in blank[6:9]:
        game.tap_cell(cell)
    game.use("pencil-note", "colour-2")
    game.tap("key-1", "key-3")
    yield f"{puzzle}-tray"
    game.use("many", "colour-1", "pencil-note")
    game.put(*game.missing()[0])
    game.use("auto-notes")
    if puzzle == "doppelblock":
        game.use("combinations")
        game.tap_cell(blank[2])
        game.tap(next(name for name in game.targets if name.startswith("sum-")))
        yield "combinations"
        game.use("combinations")
    game.close_tray()
    yield f"{puzzle}-pencilled"


def a_round(game, puzzle):
    game.tap("play")
    yield f"{puzzle}-start"
    game.tap("start")
    game.skip(62)
    blank = rough_work(game)
    yield f"{puzzle}-play"
    game.toggle_notes()
    game.put(blank[4], UNSHADED)
    yield f"{puzzle}-notes"
    game.toggle_notes()
    yield from pencil_case(game, puzzle, blank)
    game.tap("hint")
    game.settle()
    yield f"{puzzle}-mistake"
    game.tap("hint")
    yield f"{puzzle}-mistake-shown"
    game.tap("rewind")
    game.wait(3)
    game.tap("hint")
    if game.scene.coach.hint.step.technique == WRONG_NOTE:
        game.tap("hint")
        yield f"{puzzle}-wrong-note"
        game.tap("hint", "hint")
    for stage in ("where", "why"):
        game.settle()
        yield f"{puzzle}-hint-{stage}"
        game.tap("hint")
    if puzzle == "four-by-four":
        solution = game.round.deal.solution
        for cell in range(45):
            if solution[cell] >> UNSHADED & 1 and not game.round.position.written[cell] >> UNSHADED:
                game.put(cell, UNSHADED)
    clues = game.scene.field.view.clues
    game.tap_at(clues[len(clues) * 2 // 3].center)
    yield f"{puzzle}-clue"
    game.skip(41)
    game.solve()
    game.wait(0.4)
    yield f"{puzzle}-finish"
    game.wait(2)
    yield f"{puzzle}-solved"
    game.open_details()
    yield f"{puzzle}-details"
    if "code" in game.targets:
        game.tap("code")
        yield "code"
        game.tap("back")
    if game.at == "Details":
        game.tap("back")
    game.tap("name", "pad-letters", "letter-Y", "letter-O", "letter-U")
    yield f"{puzzle}-name"
    if puzzle == "doppelblock":
        game.tap("pad-accents")
        yield "name-accents"
        game.tap("pad-kana")
        yield "name-kana"
    game.tap("save")
    yield f"{puzzle}-hall"
    game.tap("review")
    game.wait(3)
    for tab in ("replay", "heat", "pause"):
        yield f"{puzzle}-review-{tab}"
        game.tap("tab-heat" if tab == "replay" else "tab-pause")
    game.tap("back", "back")


def a_rush(game, puzzle):
    game.tap("rush")
    yield f"{puzzle}-rush-start"
    game.tap("start")
    yield f"{puzzle}-rush-countdown"
    game.wait(2)
    while game.live.tally.boards < 4:
        game.slip()
        game.solve()
    game.solve()
    game.solve(leave=2)
    game.wait(1)
    yield f"{puzzle}-rush"
    game.slip()
    yield f"{puzzle}-rush-slip"
    game.skip(300)
    yield f"{puzzle}-rush-time"
    game.wait(4)
    yield f"{puzzle}-rush-over"
    game.open_details()
    yield f"{puzzle}-rush-details"
    game.tap("slips", "tab-step")
    yield f"{puzzle}-rush-slips"
    game.tap("back")
    if game.at == "Details":
        game.tap("back")
    game.tap("home")


def duels(game, puzzle):
    for company in ("wall", "table", "computer"):
        game.tap("duel", f"company-{company}", "more-0", "more-0")
        yield f"{puzzle}-duel-setup-{company}"
        game.tap("start")
        game.wait(1)
        if game.at == "Interval":
            yield f"{puzzle}-duel-turns"
            game.tap("onward")
        game.wait(3)
        game.solve_seat(0, leave=3)
        yield f"{puzzle}-duel-{company}"
        game.press("esc")
        yield f"{puzzle}-duel-menu-{company}"
        game.tap("back")
        game.solve_seat(0)
        game.wait(1.5)
        yield f"{puzzle}-duel-interval-{company}"
        game.tap("back", "yes", "back")


def learning(game, puzzle, every_page):
    game.tap("learn")
    yield f"{puzzle}-learn"
    game.tap("stop-first")
    while beat := game.scene.beat:
        if every_page or beat is game.scene.lesson.beats[0]:
            yield f"{puzzle}-lesson-{game.scene.lesson.beats.index(beat)}"
        game.tap_cell(beat.mark.cell)
        if beat is game.scene.lesson.beats[0]:
            yield f"{puzzle}-lesson-key"
        game.tap(f"key-{beat.mark.value}")
    game.wait(2)
    yield f"{puzzle}-lesson-done"
    game.tap("back", "how-to")
    yield from pages(game, f"{puzzle}-how-to", every_page)
    stop = [name for name in game.targets if name.startswith("stop")][1]
    game.tap(stop)
    yield from pages(game, f"{puzzle}-technique", every_page)
    game.tap(stop, "drill")
    yield f"{puzzle}-drill"
    game.tap("aside")
    yield f"{puzzle}-drill-answer"
    game.tap("stop-board")
    game.settle()
    yield f"{puzzle}-stop-board"
    game.finish()
    yield f"{puzzle}-stop-done"
    game.tap("onward")
    yield f"{puzzle}-path"
    game.tap("back")


def setting(game, puzzle):
    game.tap("create")
    yield f"{puzzle}-create"
    game.tap("booklet")
    yield f"{puzzle}-print"
    game.tap("title")
    game.type(LONG_TITLE)
    yield f"{puzzle}-print-title"
    game.tap("save", "name_line", "solutions-apart")
    yield f"{puzzle}-print-worksheet"
    game.tap("back", "level-easy", "generated")
    game.settle()
    game.wait(1)
    yield f"{puzzle}-editor-unique"
    game.tap("title")
    game.type("Утренняя задача на понедельник, класс 7Б")
    yield f"{puzzle}-editor-title"
    game.tap("save", "setter")
    game.type("Вольфганг Амадей Моцарт и его сестра")
    game.tap("save")
    yield f"{puzzle}-editor-titled"
    game.tap("play")
    yield f"{puzzle}-test-play"
    game.tap("origin")
    game.wait(1)
    game.tap("share")
    game.settle()
    yield f"{puzzle}-share"
    game.tap("back", "back")
    if puzzle == "doppelblock":  # the other's advice depends on the machine's speed
        game.tap("empty")
        game.settle()
        yield "editor-empty"
        game.tap("back")
    game.drop(SETTER_BOARDS[puzzle])
    game.settle()
    game.wait(1)
    yield f"{puzzle}-editor-several"
    if puzzle == "doppelblock":
        game.find("clue-9", "more-keys")
        game.wait(1)
        yield "editor-clash"
    game.tap("back", "drafts")
    yield f"{puzzle}-drafts"
    game.tap("back", "back")


def pages(game, name, every_page):
    while game.at == "Guide":
        if every_page or game.scene.index == 0:
            yield f"{name}-{game.scene.index}"
        game.tap("next")


def sets(game):
    game.tap("create", "sets")
    yield "sets-none"
    game.tap("new")
    yield "set-maker-empty"
    game.tap("generated", "size-4")
    yield "set-batch"
    game.tap("back", "title")
    game.type(LONG_TITLE)
    game.tap("save")
    game.drop(set_boards())
    game.settle()
    yield "set-maker"
    game.find("board-1", "more-page")
    yield "set-place"
    game.tap("back", "done")
    game.settle()
    yield "set-share"
    game.tap("back")
    yield "set-new"
    game.tap("play")
    for seconds in (0, 25, 900):
        game.tap("start")
        game.skip(seconds)
        game.finish()
        game.tap("again")
    yield "set-start"
    game.tap("origin")
    game.settle()
    yield "set"
    game.drop(set_link.write("", game.scene.board_set.deals[:2]))
    game.settle()
    yield "set-complete"
    game.tap("back", "create", "sets")
    yield "sets"
    game.tap("back", "back")


def set_boards():
    """Eight, of both puzzles, and some with titles."""
    kinds = [("doppelblock", size, "easy") for size in (4, 4, 4, 5, 6, 7)]
    kinds += [("four-by-four", 9, "easy"), ("doppelblock", 6, "hard")]
    titles = {1: "Уголок", 4: "Утренняя задача на понедельник, класс 7Б", 6: "Тетрис"}
    deals = (made(make_board, BoardKind(*kind), f"set {n}") for n, kind in enumerate(kinds))
    boards = [deal.board.to_json() | {"title": titles.get(n)} for n, deal in enumerate(deals)]
    return json.dumps(boards)
