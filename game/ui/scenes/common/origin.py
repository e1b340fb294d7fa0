"""The screen that a round was started from, where there is one to go back to."""

from functools import partial
from typing import NamedTuple

from game.play.match import Mode
from game.play.modes.custom import Custom
from game.text.messages import Message, _
from game.ui.context import Context
from game.ui.routes import Route, ToDraft, ToNextInSet, ToSet
from game.ui.toolkit import styles
from game.ui.toolkit.button import Button
from game.ui.toolkit.styles import Style


class Origin(NamedTuple):
    route: Route
    label: Message
    icon: str
    onward: Route  # where the finish's gold key leads
    onward_label: Message

    def key(self, ctx: Context, style: Style = styles.KEY) -> Button:
        return Button("origin", partial(ctx.go, self.route), self.label, self.icon, style)


def origin_of(mode: Mode) -> Origin | None:
    if isinstance(mode, Custom) and mode.draft:
        editor = ToDraft(mode.draft)
        return Origin(editor, _("Editor"), "pencil", editor, _("Edit"))
    if isinstance(mode, Custom) and mode.in_set:
        return Origin(ToSet(mode.in_set), _("All boards"), "shelf", ToNextInSet(mode), _("Next"))
    return None
