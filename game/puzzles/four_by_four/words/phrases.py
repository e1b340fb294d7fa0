"""How sentences name houses and circles."""

from game.puzzles.four_by_four.geometry.circle import Circle
from game.puzzles.four_by_four.geometry.grid import House
from game.text.messages import Message, _

_BOXES = (
    *(_("the top-left box"), _("the top box"), _("the top-right box")),
    *(_("the left box"), _("the centre box"), _("the right box")),
    *(_("the bottom-left box"), _("the bottom box"), _("the bottom-right box")),
)


def house_name(house: House) -> Message:
    return {
        "row": _("row {number}", number=house.number + 1),
        "column": _("column {number}", number=house.number + 1),
    }.get(house.kind, _BOXES[house.number])


def circle_name(circle: Circle) -> Message:
    """Its symbols stand apart, so that 5 and 7 never read as fifty-seven."""
    if circle.symbols:
        return _("the {symbols} circle", symbols="|".join(circle.symbols))
    return _("the empty circle")


def miscount(circle: Circle, count: int) -> Message:
    facts = {"circle": circle_name(circle), "needed": len(circle.symbols)}
    return _("{circle} gets {count}, not {needed}", count=count, **facts)
