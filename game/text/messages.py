"""Whole sentences as data. They become text only at the edge, in the reader's language."""

import re
from collections.abc import Callable, Iterable
from gettext import NullTranslations
from typing import NamedTuple, TypeAlias

Language: TypeAlias = NullTranslations
ENGLISH: Language = NullTranslations()


class Message(NamedTuple):
    template: str  # in English, with a {name} for each argument
    arguments: tuple[tuple[str, object], ...] = ()  # messages among them are translated too
    plural: tuple[str, int] | None = None  # the other template, and the count that chooses
    restyle: Callable[[str], str] = str

    def __str__(self) -> str:
        return say(self, ENGLISH)


Wording: TypeAlias = Message | str  # plain text, such as a name or a time, is shown as it is


def say(wording: Wording, language: Language) -> str:
    if isinstance(wording, str):
        return wording
    template, arguments, counted, restyle = wording
    if counted:
        template = language.ngettext(template, *counted)
    elif template:  # the empty one would find the catalogue's header
        template = language.gettext(template)
    values = {n: say(x, language) if isinstance(x, Message) else x for n, x in arguments}
    if ":,}" in template:
        mark = say(_THOUSAND, language).strip("10")
        for name in set(re.findall(r"(\w+):,}", template)):
            values[name] = f"{values[name]:,}".replace(",", mark)
        template = template.replace(":,}", "}")
    return restyle(template.format_map(values))


def _(template: str, /, **arguments: object) -> Message:
    return Message(template, tuple(arguments.items()))


def plural(one: str, many: str, count: int, /, **arguments: object) -> Message:
    """The templates know the count as {count}."""
    return Message(one, (("count", count), *arguments.items()), (many, count))


# Translators: how a thousand is written. A {name:,} groups its digits likewise.
_THOUSAND = _("1,000")
_BETWEEN = {
    # Translators: between the items of a list.
    ", ": _(", "),
    # Translators: between longer items.
    "; ": _("; "),
    # Translators: between a caption and its text.
    ": ": _(": "),
}


def number(value: int) -> Message:
    return Message("{value:,}", (("value", value),))


def joined(parts: Iterable[object], between: str = " · ") -> Message:
    """One or more things that each stand alone, side by side."""
    arguments = tuple((f"part{index}", part) for index, part in enumerate(parts))
    template = "{between}".join(f"{{{name}}}" for name, part in arguments)
    return Message(template, (*arguments, ("between", _BETWEEN.get(between, between))))


def all_of(items: Iterable[object]) -> Message:
    *others, last = items
    return (
        _("{others} and {last}", others=joined(others, ", "), last=last)
        if others
        else joined([last])
    )


def one_of(items: Iterable[object]) -> Message:
    *others, last = items
    return (
        _("{others} or {last}", others=joined(others, ", "), last=last)
        if others
        else joined([last])
    )


def restyled(wording: Wording, restyle: Callable[[str], str]) -> Message:
    return Message("{wording}", (("wording", wording),), None, restyle)


def capitals(wording: Wording) -> Message:
    return restyled(wording, str.upper)


def as_sentence(wording: Wording) -> Message:
    """An error's clause, to stand by itself."""
    return _("{clause}.", clause=restyled(wording, _opening))


def _opening(text: str) -> str:
    return text[:1].upper() + text[1:].rstrip(".。")


def clock_text(millis: int) -> str:
    """0:07, 12:34, 1:02:03."""
    minutes, seconds = divmod(millis // 1000, 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"
