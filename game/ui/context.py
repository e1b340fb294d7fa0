"""What every scene is handed: the game's services, and the time."""

from collections import deque
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any, Protocol

from game.engine.dealing import BoardKind
from game.jobs.supply import Supply
from game.play.clock import Now
from game.storage.records import DEVICE
from game.storage.screening import NameFilter
from game.storage.store import Store
from game.text.languages import SOURCE, first_known, language_of
from game.text.messages import ENGLISH, Message, Wording, _
from game.ui import catalogue
from game.ui.dailies import pin_older
from game.ui.options import Options
from game.ui.pin_lock import PinLock
from game.ui.platform import Platform
from game.ui.player import Visitor
from game.ui.roster import at_the_controls
from game.ui.toolkit.inputs import Device, Input
from game.ui.toolkit.layout import Metrics
from game.ui.toolkit.rect import Rect, Size
from game.ui.toolkit.stage import Screen, Stage
from game.ui.toolkit.themes import theme_named
from game.ui.toolkit.typeface import Typeface


class Router(Protocol):
    def __call__(self, place: str, source: str | bytes | Path = "") -> None: ...


class Context:
    go: Router  # to a place of `scenes.routes`

    def __init__(self, options: Options, platform: Platform, store: Store, now: Now) -> None:
        self.options = options
        self.config = options.config
        self.display, self.sound, self.clipboard, self.runner = platform[:4]
        self.drives = platform.drives
        self.clock_is_right = platform.clock_is_right
        self.address = platform.address
        self.logo_size: Size | None = None  # once the platform has loaded the venue's logo
        self.store = store
        self.now = now
        self.supply = Supply(
            self.runner,
            store.kept("stock", []),
            partial(store.keep, "stock"),
            lambda: self.player.seen(),
        )
        self.wishes = platform.wishes
        self.typeface = Typeface(self.display.measure)
        self.seat(Visitor(store) if options.kiosk else at_the_controls(store, now))
        asked: dict[str, Any] = {"language": options.language, "theme": options.theme}
        self.player.settings = replace(
            self.player.settings, **{n: x for n, x in asked.items() if x}
        )
        self._fitted: object = None
        self.refit()
        pin_older(store, self.player)
        self.stage = Stage()
        self.pin_lock = PinLock(self.config.pin)
        self.device: Device = "pointer"  # the one used last
        self.inbox: deque[Input] = deque()  # input that is waiting its turn
        self.notices: deque[Wording] = deque(maxlen=3)  # for the strip at the top of the screen
        self.advice: Message | None = None  # from the platform, for the foot of the title
        self.exit_status: int | None = None
        store.screen(self.names)

    def seat(self, player: Visitor) -> None:
        options = self.options
        config = self.config
        wishes = self.wishes
        player.follow(
            language=options.language or config.language or first_known(wishes.languages) or SOURCE,
            theme=options.theme or ("contrast" if wishes.contrast else config.theme),
            motion=not wishes.stillness,
            large_text=config.large_text,
            low_reach=config.low_reach,
        )
        self.player = player

    def refit(self) -> None:
        """Follows the display, and the player's ways of reading it and reaching it."""
        settings = self.player.settings
        size = self.display.size
        facts = size, self.typeface, settings.language, settings.theme, settings.large_text
        if facts != self._fitted:
            self._fitted = facts
            language = language_of(settings.language)
            self.language_code = SOURCE if language is ENGLISH else settings.language
            self.theme = theme_named(settings.theme, self.config.accent)
            self.whole = Metrics(Rect(0, 0, *size), self.typeface, language, settings.large_text)
            self.lower_half = self.whole.lower_half()
            self._low = self.whole.lower_half(self.whole.unit) or self.whole  # for a few large keys
        self.metrics = self.lower_half if self.lower_half and settings.low_reach else self.whole

    def metrics_for(self, scene: Screen) -> Metrics:
        if scene.reach == "chosen":
            return self.metrics
        return self._low if scene.reach == "low" else self.whole

    @property
    def names(self) -> NameFilter:
        return NameFilter(self.options.kiosk, self.config.blocked_words, self.store.hidden_names)

    @property
    def order(self) -> BoardKind:
        return catalogue.chosen_order(self.config, self.player.settings)

    def make_ahead(self, order: BoardKind | None = None) -> None:
        self.supply.want(catalogue.to_make_ahead(self.config, order or self.order, self.now.today))

    @property
    def volume(self) -> int:
        """The operator's menu overrides the file's volume, until the file's is changed."""
        match self.store.setting("volume", dict[str, int](), DEVICE):
            case {"file": self.config.volume, "menu": int(volume)} if 0 <= volume <= 100:
                return volume
        return self.config.volume

    @volume.setter
    def volume(self, volume: int) -> None:
        self.store.set_setting("volume", {"file": self.config.volume, "menu": volume}, DEVICE)

    def play(self, sound: str) -> None:
        if self.player.settings.sound:
            self.sound.play(sound, self.volume)

    def share(self, text: str, done: Message) -> None:
        def tell(copied: bool) -> None:
            self.notices.append(done if copied else _("This screen has no clipboard."))

        self.clipboard.share(text, tell)

    def quit(self, status: int = 0) -> None:
        self.exit_status = status
