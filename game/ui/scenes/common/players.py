"""Who is playing: choosing, adding, renaming and deleting players."""

from functools import partial

from game.text.messages import _
from game.ui import roster
from game.ui.roster import MOST_PLAYERS, Profile
from game.ui.scene import Scene
from game.ui.scenes.common.naming import NameScene
from game.ui.scenes.common.parts import header
from game.ui.scenes.common.question import ask, tell
from game.ui.toolkit import art, styles
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.layout import Metrics
from game.ui.toolkit.rect import Rect
from game.ui.toolkit.widgets import Button, Panel, Widget


class PlayersScene(Scene):
    page = 0  # merged backups can bring more players than can be added here

    def compose(self, m: Metrics) -> list[Widget]:
        ctx = self.ctx
        space = m.space()
        known = roster.profiles(self.ctx.store)
        top = m.space(space.top(m.touch))
        widgets: list[Widget] = []
        if len(known) > MOST_PLAYERS:
            widgets.append(Button("page-down", top.right(m.touch), self._turn, icon="down"))
        widgets += header(m, self, top.rest, _("Who is playing?"))
        keys = m.columns(space.bottom(max(46, m.px(64))), 4)
        shown = known[self.page % -(-len(known) // MOST_PLAYERS) * MOST_PLAYERS :][:MOST_PLAYERS]
        places = m.grid(space.rest, 4 if m.landscape else 2, MOST_PLAYERS)
        for profile, place in zip(shown, places, strict=False):
            card = Button(f"player-{profile.number}", place, partial(self._choose, profile.id))
            card.on = card.chosen = profile.id == ctx.player.id
            card.style = styles.PANEL
            card.paint = partial(_paint, m, profile, card.on)
            widgets.append(card)
        return [
            *widgets,
            *(Panel(place, "well") for place in places[len(shown) :]),
            Button(
                "add",
                keys[0],
                self._add,
                _("New player"),
                icon="plus",
                enabled=len(known) < MOST_PLAYERS,
            ),
            Button("rename", keys[1], self._rename, _("Rename"), icon="pencil"),
            Button("avatar", keys[2], self._recolour, _("Avatar"), icon="sparkle"),
            Button("delete", keys[3], self._ask_delete, _("Delete"), icon="trash"),
        ]

    def _turn(self) -> None:
        self.page += 1

    def _choose(self, player: str) -> None:
        """A second tap on the same player goes on to play."""
        if player == self.ctx.player.id:
            self.back()
        else:
            self._seat(player)

    def _seat(self, player: str | None) -> None:
        ctx = self.ctx
        ctx.seat(roster.at_the_controls(ctx.store, ctx.now, player))
        ctx.make_ahead()

    def _add(self) -> None:
        def add(name: str) -> None:
            if self._is_free(name, None):
                before = self.ctx.player
                self._seat(roster.add_player(self.ctx.store, self.ctx.now, name))
                # Whoever has just typed the name can read and reach this way.
                kept = before.chosen & {"language", "theme", "large_text", "low_reach"}
                self.ctx.player.change(**{n: getattr(before.settings, n) for n in kept})

        self.ctx.stage.push(NameScene(self.ctx, _("New player"), "", add))

    def _rename(self) -> None:
        player = self.ctx.player

        def rename(name: str) -> None:
            if self._is_free(name, player.id):
                player.change(name=name)

        self.ctx.stage.push(NameScene(self.ctx, _("Rename"), player.settings.name, rename))

    def _is_free(self, name: str, player: str | None) -> bool:
        others = (
            one.name.casefold() for one in roster.profiles(self.ctx.store) if one.id != player
        )
        if taken := name.casefold() in others:
            tell(
                self.ctx, _("That name is taken"), _("Another player is called {name}.", name=name)
            )
        return not taken

    def _recolour(self) -> None:
        self.ctx.player.change(avatar=(self.ctx.player.settings.avatar + 1) % len(art.AVATARS))

    def _ask_delete(self) -> None:
        ctx = self.ctx
        profile = roster.profile_of(self.ctx.store, self.ctx.player.id)

        def delete() -> None:
            ctx.store.delete_player(profile.id)
            self._seat(None)

        text = _(
            "Their Bests, streak, statistics and settings go for good. The Hall of Fame stays."
        )
        ask(ctx, _("Delete {name}?", name=profile.title), text, _("Delete"), delete)


def _paint(m: Metrics, profile: Profile, playing: bool, canvas: Canvas, face: Rect) -> None:
    space = m.space(m.padded(face, 8, 8))
    canvas.text(profile.title, space.bottom(m.type(26)), m.type(23), "text", "Black")
    side = min(space.rest.size)
    image = (
        art.cheering(side, profile.avatar) if playing else art.twin(side * 2 // 3, profile.avatar)
    )
    canvas.centre(image, *space.rest.center)
