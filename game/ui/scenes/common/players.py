"""Who is playing: choosing, adding, renaming, merging and deleting players."""

from functools import partial

from game.app import labels
from game.app.roster import MOST_PLAYERS, Profile
from game.text.messages import _
from game.ui.context import Context
from game.ui.scenes.common.naming import NameScene
from game.ui.scenes.common.parts import MenuPage, header, key_rows
from game.ui.scenes.common.question import ask, tell
from game.ui.toolkit import art, styles
from game.ui.toolkit.box import UNLIMITED, Box
from game.ui.toolkit.button import Button
from game.ui.toolkit.images import Image
from game.ui.toolkit.layout import Column
from game.ui.toolkit.metrics import Metrics
from game.ui.toolkit.pager import Pager, Pages
from game.ui.toolkit.styles import Style
from game.ui.toolkit.widgets import Text, emblem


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


class PlayersScene(MenuPage):
    merging = False  # a tap names the same person as whoever is playing

    def __init__(self, ctx: Context) -> None:
        super().__init__(ctx)
        self.pages = Pages()

    def back(self) -> None:
        if self.merging:
            self.merging = False
        else:
            super().back()

    def compose(self, m: Metrics) -> Box:
        known = self.ctx.core.roster.profiles()
        title = _("Who is the same person?") if self.merging else _("Who is playing?")
        players = Pager(self.pages, known, self._card, most_columns=4, most_rows=4)
        turning = self.pages.keys() if len(known) > MOST_PLAYERS else None  # an import can do that
        return self.menu(
            header(self, title, turning),
            players.tall(230 if len(known) < 5 else 400, up_to=UNLIMITED),
            self._keys(m, len(known)),
        )

    def _card(self, profile: Profile) -> Box:
        is_playing = self.ctx.player.id in profile.ids
        avatar = art.avatar(profile.avatar)

        def portrait(side: int) -> Image:
            return art.cheering(side, avatar) if is_playing else art.twin(side * 2 // 3, avatar)

        name = Text(labels.player_title(profile), 23, weight="Black")
        card = Button(
            f"player-{profile.number}",
            partial(self._choose, profile),
            style=styles.PANEL,
            chosen=is_playing,
            content=Column(emblem(portrait), name, gap=2).padded(8, 6),
            on=is_playing,
        )
        return card.wide(150, up_to=420, least=150).tall(110, up_to=420, least=110)

    def _keys(self, m: Metrics, players: int) -> Box:
        merge = Button("merge", self._toggle_merging, _("Merge"), icon="merge", on=self.merging)
        merge.style = styles.CHOSEN if self.merging else styles.KEY
        return key_rows(
            m,
            Button("add", self._add, _("New player"), "plus", enabled=players < MOST_PLAYERS),
            Button("rename", self._rename, _("Rename"), icon="pencil"),
            Button("avatar", self._next_avatar, _("Avatar"), icon="sparkle"),
            merge if players > 1 else None,
            Button("delete", self._ask_delete, _("Delete"), icon="trash"),
        )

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
