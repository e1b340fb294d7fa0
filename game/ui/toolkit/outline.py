"""A screen as a list of labelled controls and text, worked out from its widgets and lettering."""

from collections.abc import Iterator
from itertools import groupby
from typing import TypeAlias

from game.text.messages import Wording, _, joined, restyled
from game.ui.toolkit.box import Widget
from game.ui.toolkit.button import Button
from game.ui.toolkit.canvas import Lettering
from game.ui.toolkit.pane import Inset, Pane
from game.ui.toolkit.rect import Point, Rect
from game.ui.toolkit.widgets import Announcement, Drawing, Node, Overhead, Panel, Summary, Text

_Passage: TypeAlias = tuple[Wording, Rect]  # some text, and its box
_ICONS = {
    "access": _("Seeing and reaching"),
    "back": _("Back"),
    "close": _("Close"),
    "down": _("Next page"),
    "erase": _("Erase"),
    "forward": _("Next"),
    "globe": _("Language"),
    "home": _("Title screen"),
    "menu": _("Menu"),
    "tick": _("Done"),
    "up": _("Previous page"),
}


def outline(pane: Pane, lettering: list[Lettering]) -> list[Node]:
    """Text that lies on a button with no label of its own becomes its label."""
    middles = {line.passage: line.passage[1].center for line in lettering}
    groups = list(_described(pane))
    for group in groups:
        for index, node in enumerate(group):
            own = _within(node.rect, middles) if node.kind == "button" else []
            for passage in own:
                del middles[passage]
            if own and not node.label:
                group[index] = node._replace(label=joined([text for text, box in own], ", "))
    passages = list(middles)
    for widget in _widgets(pane):
        if isinstance(widget, Summary):
            passages = [one for one in passages if not widget.rect.holds(one[1].center)]
            groups.append([Node(f"summary-{len(groups)}", widget.rect, widget.text)])
    texts = (widget for widget in pane.widgets() if isinstance(widget, Text))
    titles = (one for one in texts if (one.colour, one.weight) == ("accent", "Shout"))
    if title := next((one for one in titles if (one.text, one.rect) in passages), None):
        passages = [one for one in passages if one != (title.text, title.rect)]
        groups.append([Node("heading", title.rect, _calm(title.text), "heading")])
    panels = [widget.rect for widget in pane.widgets() if isinstance(widget, Panel)]
    groups += [[line] for line in _lines(passages, panels)]
    groups.sort(key=lambda group: (group[0].rect.centery, group[0].rect.left))
    return [node for group in groups for node in group]


def _within(rect: Rect, middles: dict[_Passage, Point]) -> list[_Passage]:
    """Without `Rect.holds`, since a board makes this thousands of comparisons."""
    left, top, width, height = rect
    return [
        one for one, (x, y) in middles.items() if 0 <= x - left < width and 0 <= y - top < height
    ]


def _widgets(pane: Pane) -> Iterator[Widget]:
    for widget in pane.widgets():
        if isinstance(widget, Overhead):
            yield from (
                one for one in widget.widgets if isinstance(one, Announcement | Summary | Drawing)
            )
        else:
            yield widget


def _described(pane: Pane) -> Iterator[list[Node]]:
    """In groups that are read together, such as all of a board."""
    focus = pane.controls.focus
    for widget in _widgets(pane):
        match widget:
            case Button():
                label = widget.name or _calm(widget.label) or _ICONS.get(widget.icon, "")
                yield [
                    Node(
                        widget.id,
                        widget.rect,
                        label,
                        "button",
                        widget.enabled,
                        widget.chosen or widget.on,
                        widget.id == focus,
                    )
                ]
            case Drawing() if widget.describe and (nodes := widget.describe(widget.rect)):
                yield nodes if focus is None else [node._replace(focused=False) for node in nodes]
            case Announcement(text=text, caption=caption):
                yield [Node("news", Rect(), joined(filter(None, [caption, text]), ": "), "news")]
            case Inset():
                size = widget.pane.metrics.screen.size
                corner = widget.rect.topleft
                yield [
                    node._replace(
                        id=f"{widget.id} {node.id}",
                        rect=node.rect.turned(widget.turns, size).move(*corner),
                    )
                    for group in _described(widget.pane)
                    for node in group
                ]


def _calm(label: Wording) -> Wording:
    """A reader may spell out a word in capitals."""
    if isinstance(label, str):
        return label
    if label.restyle is str.upper:
        label = label._replace(restyle=str)
    return restyled(label, _without_shouting)


def _without_shouting(text: str) -> str:
    return text.capitalize() if text[2:].isupper() else text


def _lines(passages: list[_Passage], panels: list[Rect]) -> Iterator[Node]:
    """Passages side by side on one panel are one line, as the row of a table is."""

    def line_of(passage: _Passage) -> tuple[int, Rect]:
        box = passage[1]
        return box.centery, next((one for one in reversed(panels) if one.holds(box.center)), box)

    in_order = sorted(passages, key=lambda passage: (line_of(passage), passage[1].left))
    for number, (_line, row) in enumerate(groupby(in_order, line_of)):
        texts, boxes = zip(*row, strict=True)
        yield Node(f"text-{number}", Rect.union(*boxes), joined(texts, ", "))
