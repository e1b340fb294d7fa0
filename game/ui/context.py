"""What every scene is handed: the game's core, the platform, the stage and the time."""

from collections import deque
from collections.abc import Callable

from game.app.core import Core
from game.app.player import CurrentPlayer
from game.app.policy import Policy
from game.app.referee import Referee
from game.play.clock import Now
from game.text.languages import SOURCE, first_known
from game.text.messages import Message, Wording, _
from game.ui.options import Options
from game.ui.platform import Platform, SystemPreferences
from game.ui.routes import Route
from game.ui.toolkit.inputs import Device, Input
from game.ui.toolkit.metrics import Metrics
from game.ui.toolkit.rect import Size
from game.ui.toolkit.stage import Stage
from game.ui.viewport import Viewport


class Context:
    go: Callable[[Route], None]  # the loop provides it

    def __init__(self, options: Options, platform: Platform, core: Core, now: Now) -> None:
        self.options = options
        self.config = options.config
        self.platform = platform
        self.core = core
        self.now = now
        core.outside = platform.outside
        self.follow_system(platform.preferences)
        asked = {"language": options.language, "theme": options.theme}
        core.player.override(**{name: value for name, value in asked.items() if value})
        self.viewport = Viewport(platform.display, self.config.accent, core.player.settings)
        self.stage = Stage()
        self.device: Device = "pointer"  # the one used last
        self.inbox: deque[Input] = deque()  # input that is waiting its turn
        self.notices: deque[Wording] = deque(maxlen=3)  # for the strip at the top of the screen
        self.advice: Message | None = None  # from the platform, for the foot of the title
        self.logo_size: Size | None = None  # once the platform has loaded the venue's logo
        self.exit_status: int | None = None

    @property
    def player(self) -> CurrentPlayer:
        return self.core.player

    @property
    def referee(self) -> Referee:
        return self.core.referee

    @property
    def policy(self) -> Policy:
        return self.core.policy

    @property
    def metrics(self) -> Metrics:
        return self.viewport.metrics

    @property
    def own_host(self) -> str:
        """In a browser, where the page came from: the one host that it can reach."""
        return "/".join(self.platform.address.split("/")[:3])

    def follow_system(self, system: SystemPreferences) -> None:
        options = self.options
        config = self.config
        self.core.use_settings(
            language=options.language or config.language or first_known(system.languages) or SOURCE,
            theme=options.theme or ("contrast" if system.contrast else config.theme),
            motion=not system.stillness,
            large_text=config.large_text,
            low_reach=config.low_reach,
        )

    def play(self, sound: str) -> None:
        if self.player.settings.sound:
            self.platform.speaker.play(sound, self.core.venue.volume)

    def share(self, text: str, done: Message) -> None:
        def tell(copied: bool) -> None:
            self.notices.append(done if copied else _("This screen has no clipboard."))

        self.platform.clipboard.share(text, tell)

    def quit(self, status: int = 0) -> None:
        self.exit_status = status
