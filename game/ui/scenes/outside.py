"""Opening a board that was pasted or dropped on the window."""

from pathlib import Path

from game.engine.board import Deal
from game.engine.marks import Marks
from game.play import jobs
from game.play.round import Round
from game.ui.context import Context
from game.ui.scenes.play import PlayScene
from game.ui.scenes.question import ask
from game.ui.scenes.waiting import wait_for


def open_board(ctx: Context, source: str | Path) -> None:
    def play(opened: tuple[Deal, Marks]) -> None:
        def go() -> None:
            ctx.stage.home(PlayScene(ctx, Round(opened[0]), opened[1]))

        if ctx.player.round:
            text = "You have an unfinished round. Starting the new board gives it up."
            ask(ctx, "Open this board?", text, "Open", go)
        else:
            go()

    if not all(scene.gives_way for scene in ctx.stage.scenes):
        ctx.notices.append("Finish here first, then try that board again.")
    elif source == "":
        ctx.notices.append("The clipboard holds no text. Copy a board's link first.")
    else:
        job = ctx.workshop.submit(jobs.open_board, source, urgent=True)
        wait_for(ctx, "Checking the board", job, play, "That will not play")
