"""Keeps each board that still has its idea, level and effort, and searches for the others.

Medals are worked out from a board's link and effort, so a board that stays keeps its medals.
"""

import json
import sys
from dataclasses import asdict
from itertools import islice
from pathlib import Path

from game.engine.board import Byline
from game.engine.dealing import BoardKind, deals
from game.puzzles import collection, puzzle_named
from game.puzzles.collection import COLLECTION, RESERVE, boards_in
from game.puzzles.stored_deal import StoredDeal
from tools.collection.ideas import IDEAS
from tools.collection.search import best_for
from tools.collection.study import Study

IN_RESERVE = 3  # boards of each slow kind
SLOW_KINDS = [
    *(BoardKind("four-by-four", 9, level) for level in ("medium", "hard", "expert")),
    *(
        BoardKind("doppelblock", size, level, missing_clues)
        for size, level in (
            (6, "master"),
            (7, "expert"),
            (7, "master"),
            (8, "expert"),
            (8, "master"),
        )
        for missing_clues in (False, True)
    ),
]


def still_stands(stored, idea):
    deal = stored.deal
    return deal.board.grade() == (deal.level, deal.effort) and idea.holds(Study(deal))


def write(name, boards):
    records = ({key: value for key, value in asdict(one).items() if value} for one in boards)
    lines = (json.dumps(record, separators=(",", ":")) + "\n" for record in records)
    Path(collection.__file__).with_name(name).write_text("".join(lines), encoding="utf-8")


def find_collection():
    """Gives the titles that it found no board for."""
    kept = {stored.title: stored for stored in boards_in(COLLECTION)}
    for idea in IDEAS:
        if idea.title in kept and still_stands(kept[idea.title], idea):
            continue
        kept.pop(idea.title, None)
        if best := best_for(idea, taken={stored.solution for stored in kept.values()}):
            kept[idea.title] = StoredDeal.of(best.deal._replace(byline=Byline(idea.title)))
        print(f"{idea.title}: {best.board.link() if best else 'none found'}", flush=True)
        write(COLLECTION, [kept[one.title] for one in IDEAS if one.title in kept])
    return [idea.title for idea in IDEAS if idea.title not in kept]


def fill_reserve():
    batches = (deals(puzzle_named(kind.puzzle), kind, "reserve") for kind in SLOW_KINDS)
    write(RESERVE, [StoredDeal.of(deal) for batch in batches for deal in islice(batch, IN_RESERVE)])


if __name__ == "__main__":
    lacking = find_collection()
    fill_reserve()
    sys.exit(f"No board was found for: {', '.join(lacking)}" if lacking else 0)
