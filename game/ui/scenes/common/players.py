"""Who is playing: choosing, adding, renaming, merging and deleting players."""

from functools import partial

from game.app.roster import MOST_PLAYERS, Profile
from game.text.messages import _
from game.ui import labels
from game.ui.context import Context
from game.ui.scene import Scene
from game.ui.scenes.common.naming import NameScene
from game.ui.scenes.common.parts import header
from game.ui.scenes.common.question import ask, tell
from game.ui.toolkit import art, styles
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.layout import Metrics
from game.ui.toolkit.rect import Rect
from game.ui.toolkit.styles import Style
from game.ui.toolkit.widgets import Button, Panel, Widget


def avatar_of(ctx: Context, name: str) -> Style:
    """A player's own, or else one that the name always gets."""
    profile = ctx.core.roster.named(name)
    return art.avatar(profile.avatar) if profile else art.avatar_for(name)


def _seated(ctx: Context) -> Profile:
    profile = ctx.core.roster.profile_of(ctx.player.id)
    assert profile, "whoever is seated is always listed"
    return profile


def ask_merge(ctx: Context, other: Profile) -> None:
    """With whoever is playing."""
    text = _(
        "You and {name} become one player, with the results and stars of both. "
        "This cannot be undone.",
        name=labels.player_title(other),
    )
    merge = partial(ctx.core.make_one_player, _seated(ctx), other, ctx.now)
    ask(ctx, _("Merge these players?"), text, _("Merge"), merge)


class PlayersScene(Scene):
    page = 0  # imports can bring more players than can be added here
    merging = False  # a tap names the same person as whoever is playing

    def back(self) -> None:
        if self.merging:
            self.merging = False
        else:
            super().back()

    def compose(self, m: Metrics) -> list[Widget]:
        space = m.space()
        known = self.ctx.core.roster.profiles()
        top = m.space(space.top(m.touch))
        widgets: list[Widget] = []
        pages = -(-len(known) // MOST_PLAYERS)
        if pages > 1:
            widgets.append(Button("page-down", top.right(m.touch), self._turn, icon="down"))
        title = _("Who is the same person?") if self.merging else _("Who is playing?")
        widgets += header(m, self, top.rest, title)
        keys = self._keys(len(known))
        lines = 1 if m.landscape or len(keys) < 5 else 2
        rows = m.rows(space.bottom(m.stack(lines, max(46, m.px(64)))), lines)
        counts = [len(keys)] if lines == 1 else [3, 2]
        spots = [spot for row, n in zip(rows, counts, strict=True) for spot in m.columns(row, n)]
        for key, spot in zip(keys, spots, strict=True):
            key.rect = spot
        shown = known[self.page % pages * MOST_PLAYERS :][:MOST_PLAYERS]
        places = m.grid(space.rest, 4 if m.landscape else 2, MOST_PLAYERS)
        for profile, place in zip(shown, places, strict=False):
            widgets.append(self._card(m, place, profile))
        return [*widgets, *(Panel(place, "well") for place in places[len(shown) :]), *keys]

    def _card(self, m: Metrics, place: Rect, profile: Profile) -> Button:
        playing = self.ctx.player.id in profile.ids
        return Button(
            f"player-{profile.number}",
            place,
            partial(self._choose, profile),
            style=styles.PANEL,
            chosen=playing,
            paint=partial(_paint, m, profile, playing),
            on=playing,
        )

    def _keys(self, players: int) -> list[Button]:
        add = Button("add", Rect(), self._add, _("New player"), icon="plus")
        add.enabled = players < MOST_PLAYERS
        merge = Button("merge", Rect(), self._toggle_merging, _("Merge"), icon="merge")
        merge.on = self.merging
        merge.style = styles.CHOSEN if self.merging else styles.KEY
        return [
            add,
            Button("rename", Rect(), self._rename, _("Rename"), icon="pencil"),
            Button("avatar", Rect(), self._next_avatar, _("Avatar"), icon="sparkle"),
            *([merge] if players > 1 else []),
            Button("delete", Rect(), self._ask_delete, _("Delete"), icon="trash"),
        ]

    def _turn(self) -> None:
        self.page += 1

    def _toggle_merging(self) -> None:
        self.merging = not self.merging

    def _choose(self, profile: Profile) -> None:
        """A second tap on the same player goes on to play."""
        ctx = self.ctx
        if ctx.player.id in profile.ids:
            self.back()
        elif self.merging:
            self.merging = False
            ask_merge(ctx, profile)
        else:
            ctx.core.seat(ctx.now, profile.id)
            ctx.core.make_ahead(ctx.now)

    def _add(self) -> None:
        ctx = self.ctx

        def add(name: str) -> None:
            if self._is_free(name, None):
                ctx.core.add_player(name, ctx.now)
                ctx.core.make_ahead(ctx.now)

        self.merging = False
        ctx.stage.push(NameScene(ctx, _("New player"), "", add))

    def _rename(self) -> None:
        ctx = self.ctx

        def rename(name: str) -> None:
            if self._is_free(name, _seated(ctx)):
                ctx.player.rename(name, ctx.now)

        ctx.stage.push(NameScene(ctx, _("Rename"), ctx.player.name, rename))

    def _is_free(self, name: str, asking: Profile | None) -> bool:
        is_free = self.ctx.core.roster.named(name) in (None, asking)
        if not is_free:
            text = _("Another player is called {name}.", name=name)
            tell(self.ctx, _("That name is taken"), text)
        return is_free

    def _next_avatar(self) -> None:
        player = self.ctx.player
        player.choose_avatar((player.avatar + 1) % len(art.AVATARS), self.ctx.now)

    def _ask_delete(self) -> None:
        ctx = self.ctx
        profile = _seated(ctx)
        self.merging = False

        def delete() -> None:
            ctx.core.delete_player(profile, ctx.now)
            ctx.core.make_ahead(ctx.now)

        title = _("Delete {name}?", name=labels.player_title(profile))
        text = _(
            "Their Bests, streak, statistics and settings go for good, "
            "also where this device's backup is imported. The Hall of Fame stays."
        )
        ask(ctx, title, text, _("Delete"), delete)


def _paint(m: Metrics, profile: Profile, playing: bool, canvas: Canvas, face: Rect) -> None:
    space = m.space(m.padded(face, 8, 8))
    canvas.text(labels.player_title(profile), space.bottom(m.type(26)), m.type(23), "text", "Black")
    side = min(space.rest.size)
    avatar = art.avatar(profile.avatar)
    image = art.cheering(side, avatar) if playing else art.twin(side * 2 // 3, avatar)
    canvas.centre(image, *space.rest.center)
