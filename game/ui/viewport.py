"""The screen as this player reads and reaches it: its size, language, theme and lower half."""

from game.app.player import Settings
from game.text.languages import SOURCE, language_of
from game.text.messages import ENGLISH
from game.ui.platform import Display
from game.ui.toolkit.metrics import Metrics, Reading
from game.ui.toolkit.rect import Rect
from game.ui.toolkit.stage import Screen
from game.ui.toolkit.themes import theme_named
from game.ui.toolkit.typeface import Typeface


class Viewport:
    def __init__(self, display: Display, accent: str, settings: Settings) -> None:
        self.typeface = Typeface(display.measure)
        self._display = display
        self._accent = accent
        self._fitted: object = None
        self.refit(settings)

    def refit(self, settings: Settings) -> None:
        size = self._display.size
        looks = (settings.language, settings.theme, settings.large_text, settings.left_handed)
        facts = (size, self.typeface, looks)
        if facts != self._fitted:
            self._fitted = facts
            language = language_of(settings.language)
            self.language_code = SOURCE if language is ENGLISH else settings.language
            self.theme = theme_named(settings.theme, self._accent)
            reading = Reading(language, settings.large_text, settings.left_handed)
            self.whole = Metrics(Rect(0, 0, *size), self.typeface, reading)
            self.lower_half = self.whole.lower_half()
            self._for_few_keys = self.whole.lower_half(self.whole.unit) or self.whole
        self.metrics = self.lower_half if self.lower_half and settings.low_reach else self.whole

    def metrics_for(self, scene: Screen) -> Metrics:
        if scene.reach == "chosen":
            return self.metrics
        return self._for_few_keys if scene.reach == "low" else self.whole
