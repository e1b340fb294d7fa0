"""`solve`: a verdict on each board, and with --explain the way to its solution."""

import json
import re
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any, NamedTuple, TypeAlias

from game.app import labels
from game.cli import arguments
from game.cli.source import boards_from
from game.cli.terminal import complain
from game.engine.board import CUSTOM, LEVELS, Board, Deal, ImportedBoard
from game.engine.conclusions import MOST_NAMED, cells_of
from game.engine.effort import par
from game.engine.errors import Undecided
from game.engine.hints import hints_to_the_end
from game.engine.marks import DIGITS, SHADED, Mark, Marks, short_name, symbol
from game.engine.steps import MISTAKE, Step
from game.engine.words import Telling, telling
from game.names.cleaning import clean_name
from game.puzzles import foreign, puzzle_named, reading
from game.text.languages import SOURCE, language_of
from game.text.messages import Language, Message, Wording, _, clock_text, joined, say
from game.text.typesetting import runs, wrapped

_COLUMNS = 79
_LEVELS = dict[str, Message](
    zip(LEVELS, (_("easy"), _("medium"), _("hard"), _("expert"), _("master")), strict=True)
)
Said: TypeAlias = Callable[[Wording], str]


class Findings(NamedTuple):
    board: Board
    solutions: int | None  # 2 stands for "more than one", None for undecided
    deal: Deal | None = None  # of the only solution
    examples: Sequence[Marks] = ()  # two of several
    steps: tuple[tuple[Step, Telling], ...] = ()
    undecided: str | None = None


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("source", metavar="FILE|LINK|-", help="one board or many; - is stdin")
    parser.add_argument("--explain", action="store_true", help="give every deduction, in order")
    parser.add_argument("--links", action="store_true", help="add links for other tools")
    arguments.add_json(parser)
    arguments.add_language(parser)


def run(args: Namespace) -> int:
    undecided = []
    code = (args.language or SOURCE) if args.json else arguments.language_from(args)
    said = partial(_said, language_of(code))
    for number, board in enumerate(boards_from(args.source), 1):
        answer = _answer(board, args.explain)
        solution = answer.deal.solution if answer.deal else None
        links = foreign.links(board.board, solution, board.byline) if args.links else {}
        if args.json:
            print(
                json.dumps(_as_json(answer, args.explain, links, said) | _own_words(board)),
                flush=True,
            )
        else:
            print(_own_words_text(board, said) + _as_text(answer, links, said), flush=True)
        if answer.undecided is not None:
            undecided.append(f"board {number} is undecided: {answer.undecided}")
    if undecided:
        others = f" (and {len(undecided) - 1} more)" if undecided[1:] else ""
        complain(undecided[0] + others)
    return 1 if undecided else 0


def _answer(asked: ImportedBoard, with_steps: bool) -> Findings:
    board = asked.board
    try:
        solutions = board.solutions(reading.SEARCH_SECONDS)
    except Undecided as error:
        return Findings(board, None, undecided=str(error))
    if len(solutions) != 1:
        return Findings(board, len(solutions), examples=solutions)
    steps = tuple(_told(board, solutions[0], asked.written)) if with_steps else ()
    level, effort = board.grade() or (CUSTOM, None)
    deal = Deal(board, solutions[0], level, effort)
    return Findings(board, solutions=1, deal=deal, steps=steps)


def _told(board: Board, solution: Marks, written: Marks) -> Iterator[tuple[Step, Telling]]:
    for known, hint in hints_to_the_end(board, solution, written):
        grid = known.grid(board.shape)
        for step in hint.steps:
            yield step, telling(board, step, grid)
            grid.apply(step)


def _said(language: Language, words: Wording) -> str:
    """A square's name closes up, as in R1C2."""
    return re.sub(r"(?<=\d)\u00a0(?=[A-Z]\d)", "", say(words, language))


def _as_json(
    answer: Findings, with_steps: bool, links: dict[str, str | None], said: Said
) -> dict[str, Any]:
    board = answer.board
    deal = answer.deal
    fields = {
        "solutions": answer.solutions,
        "solution": deal and board.solution_json(deal.solution),
        "level": deal.level if deal and deal.level != CUSTOM else None,
        "link": board.link(),
    }
    if answer.undecided is not None:
        fields["undecided"] = answer.undecided
    if with_steps:
        fields["steps"] = [_step_json(board, step, told, said) for step, told in answer.steps]
    fields["effort"] = deal and deal.effort
    fields["par"] = deal and par(deal)
    fields["examples"] = [*map(board.solution_json, answer.examples)] or None
    return fields | ({"links": links} if links else {})


def _own_words(asked: ImportedBoard) -> dict[str, Any]:
    """They may say more than the verdict knows of."""
    words: dict[str, Any] = {"title": asked.byline.title, "rules": asked.own_rules}
    if challenge := asked.challenge:
        words["challenge"] = {
            "name": clean_name(challenge.name),
            "seconds": challenge.millis / 1000,
        }
    return {key: text for key, text in words.items() if text}


def _own_words_text(asked: ImportedBoard, said: Said) -> str:
    lines = [asked.byline.title] if asked.byline.title else []
    if challenge := asked.challenge:
        dare = labels.challenge(labels.rival_name(challenge.name), clock_text(challenge.millis))
        lines += _lines(said(dare), _COLUMNS)
    if asked.own_rules:
        rules = _("Solved by the usual rules. Its own say: {rules}", rules=asked.own_rules)
        lines += _lines(said(rules), _COLUMNS)
    return "".join(f"{line}\n" for line in lines)


def _step_json(board: Board, step: Step, told: Telling, said: Said) -> dict[str, Any]:
    def spelled(mark: Mark) -> dict[str, int | str]:
        row, col = divmod(mark.cell, board.shape.size)
        return {"row": row + 1, "col": col + 1, "value": symbol(mark.value)}

    return {
        "technique": step.technique,
        "text": said(told.sentence),
        "places": [spelled(mark) for mark in step.places],
        "removes": [spelled(mark) for mark in step.removes],
        "cases": told.cases,
        "because": [*map(said, told.because)],
    }


def _as_text(answer: Findings, links: dict[str, str | None], said: Said) -> str:
    board = answer.board
    deal = answer.deal
    size = answer.board.shape.size
    verdict = {
        0: _("no solution"),
        1: _("one solution, {grade}", grade=_grade(deal)),
        2: _("more than one solution"),
        None: _("undecided"),
    }[answer.solutions]
    steps = [
        f"{number:3}. " + "\n     ".join(_step_lines(size, step, told, said))
        for number, (step, told) in enumerate(answer.steps, 1)
    ]
    heading = said(joined([f"{puzzle_named(board.puzzle).title}, {size}×{size}", verdict], ": "))
    pictures = [board.picture(deal.solution if deal else board.givens)]
    if answer.examples:
        squares = reading.differences(board, answer.examples)
        where = said(_("Two of them differ at {squares}:", squares=squares))
        pictures += [*_lines(where, _COLUMNS), *map(board.picture, answer.examples)]
    named = [f"{foreign.TOOLS[tool]}: {link}" for tool, link in links.items() if link]
    return "\n".join([heading, *steps, *pictures, *named, ""])


def _step_lines(size: int, step: Step, told: Telling, said: Said) -> list[str]:
    """The screen's sentence, and under it in words what the screen shows."""
    shown = []
    cells = cells_of(step.places or step.removes)
    if len(cells) > MOST_NAMED or step.parts or step.technique == MISTAKE:
        marks = step.places or [Mark(cell, SHADED) for cell in cells]
        named = (_with_digit(size, mark) for mark in marks)
        shown.append(_("The squares: {squares}.", squares=joined(named, ", ")))
    if step.parts:
        shown.append(_("In turn: {cases}.", cases=joined(told.fitting, "; ")))
    elif told.fitting:
        shown.append(_("What fits: {cases}.", cases=joined(told.fitting, "; ")))
    if told.is_a_story:
        shown += told.because
    elif told.because:
        shown.append(_("Why nothing else fits: {causes}.", causes=joined(told.because, "; ")))
    details = [f"  {line}" for words in shown for line in _lines(said(words), _COLUMNS - 7)]
    return _lines(said(told.sentence), _COLUMNS - 5) + details


def _with_digit(size: int, mark: Mark) -> Message:
    square = short_name(size, mark.cell)
    return joined([square, mark.value], " = ") if 1 << mark.value & DIGITS else square


def _grade(deal: Deal | None) -> Message:
    if not deal or deal.level == CUSTOM:
        return _("beyond master")
    level = _LEVELS[deal.level]
    if not (seconds := par(deal)):
        return level
    facts = {"level": level, "effort": deal.effort, "time": clock_text(1000 * seconds)}
    return _("{level}, effort {effort}, par {time}", **facts)


def _lines(text: str, columns: int) -> list[str]:
    return wrapped(text, columns, _columns_of, fits=lambda line: _columns_of(line) <= columns)


def _columns_of(text: str) -> int:
    return sum(len(run) * (2 if japanese else 1) for run, japanese in runs(text))
