"""What every scene is handed: the game's services, and the time."""

from collections import deque

from game.engine.dealing import Order
from game.play.clock import Now
from game.play.supply import Supply
from game.play.workshop import AnyWorkshop
from game.storage.store import Store
from game.ui import offer
from game.ui.display import Display
from game.ui.input.messages import Device, Message
from game.ui.options import Options
from game.ui.pin_lock import PinLock
from game.ui.player import Owner, Visitor
from game.ui.sound import Sound
from game.ui.stage import Stage


class Context:
    def __init__(
        self, options: Options, display: Display, store: Store, workshop: AnyWorkshop, now: Now
    ) -> None:
        self.options = options
        self.config = options.config
        self.display = display
        self.store = store
        self.workshop = workshop
        self.now = now
        self.supply = Supply(workshop, store.stock, store.save_stock)
        self.sound = Sound(options.mute)
        self.player = Visitor() if options.kiosk else Owner(store, now)
        self.stage = Stage()
        self.pin_lock = PinLock(self.config.pin)
        self.device: Device = "pointer"  # the one used last
        self.inbox: deque[Message] = deque()  # input that is waiting its turn
        self.notices: deque[str] = deque(maxlen=3)  # for the strip at the top of the screen
        self.exit_status: int | None = None

    @property
    def order(self) -> Order:
        return offer.chosen_order(self.config, self.player.settings)

    def make_ahead(self, order: Order | None = None) -> None:
        self.supply.want(offer.to_make_ahead(self.config, order or self.order, self.now.today))

    @property
    def volume(self) -> int:
        """The operator's menu overrides the file's volume, until the file's is changed."""
        match self.store.setting("volume", dict[str, int]()):
            case {"file": self.config.volume, "menu": int(volume)} if 0 <= volume <= 100:
                return volume
        return self.config.volume

    @volume.setter
    def volume(self, volume: int) -> None:
        self.store.set_setting("volume", {"file": self.config.volume, "menu": volume})

    def play(self, sound: str) -> None:
        if self.player.settings.sound:
            self.sound.play(sound, self.volume)

    def quit(self, status: int = 0) -> None:
        self.exit_status = status
