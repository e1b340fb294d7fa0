"""The `players` command: each player who has a name or has played."""

import json
from argparse import ArgumentParser, Namespace
from contextlib import closing
from datetime import date
from typing import Any

from game.app.roster import Roster
from game.app.summary import PlayerSummary, summary_of
from game.cli import arguments
from game.cli.data_folder import add_data_dir, check_reading, folder_from
from game.cli.listing import padded, title
from game.puzzles import puzzle_named
from game.storage.entries import listing_order
from game.storage.store import Store
from game.text.messages import clock_text


def add_arguments(parser: ArgumentParser) -> None:
    add_data_dir(parser)
    arguments.add_json(parser)


def run(args: Namespace) -> int:
    folder = folder_from(args)
    with closing(Store(folder)) as store:
        roster = Roster(store)
        profiles = [profile for profile in roster.profiles() if not roster.is_unused(profile)]
        summaries = [summary_of(store, profile, date.today()) for profile in profiles]
        check_reading(store, folder, found_any=bool(summaries))
    if args.json:
        for summary in summaries:
            print(json.dumps(_as_json(summary)))
    else:
        print("\n\n".join(map(_as_text, summaries)) or f"No players in {folder}.")
    return 0


def _as_json(summary: PlayerSummary) -> dict[str, Any]:
    return {
        "id": summary.profile.id,
        "name": summary.profile.name,
        "solved": summary.solved,
        "stars": summary.stars,
        "streak": summary.streak,
        "longest_streak": summary.longest_streak,
        "unfinished": summary.unfinished,
        "drafts": summary.drafts,
        "bests": [
            {
                "puzzle": table.puzzle,
                "size": table.size,
                "level": table.level,
                "seconds": summary.bests[table] / 1000,
                "missing_clues": table.missing_clues,
            }
            for table in sorted(summary.bests, key=listing_order)
        ],
        "ratings": {
            puzzle: {
                "rating": round(career.rating.value),
                "deviation": round(career.rating.deviation),
                "rounds": career.rounds,
            }
            for puzzle, career in summary.careers.items()
        },
        "techniques": [
            {
                "puzzle": puzzle,
                "technique": pace.technique,
                "steps": pace.steps,
                "pace": round(pace.ratio, 2),
                "weakest": pace == advice.weakness,
            }
            for puzzle, advice in summary.advice.items()
            for pace in advice.paces
        ],
    }


def _as_text(summary: PlayerSummary) -> str:
    profile = summary.profile
    lines = [
        f"{padded(profile.name or f'Player {profile.number}')} {profile.id}",
        f"  solved {summary.solved:,}, stars {summary.stars}, "
        f"streak {summary.streak} (longest {summary.longest_streak}), "
        f"unfinished {summary.unfinished}, drafts {summary.drafts}",
    ]
    for puzzle, career in summary.careers.items():
        rating = f"{career.rating.value:,.0f} ±{career.rating.deviation:.0f}"
        lines.append(f"  Rating {rating}  {puzzle_named(puzzle).title}, rounds {career.rounds:,}")
    for puzzle, advice in summary.advice.items():
        if weak := advice.weakness:
            slow = f"{weak.ratio:.1f}× slower than usual"
            lines.append(f"  Work on {weak.technique}  {puzzle_named(puzzle).title}, {slow}")
    for table in sorted(summary.bests, key=listing_order):
        lines.append(f"  Best {clock_text(summary.bests[table]):>8}  {title(table)}")
    return "\n".join(lines)
