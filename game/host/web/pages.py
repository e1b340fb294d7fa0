"""Rendering a page in its reader's language. Everything put into one is escaped."""

from functools import cache, lru_cache
from typing import Any

import segno
from fastapi import Request
from fastapi.responses import HTMLResponse
from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from game.app import labels, room_labels
from game.host import clock
from game.host.web import wording
from game.host.web.static_files import drawing_in
from game.names.cleaning import avatar_number
from game.play.rooms import spaced
from game.text import messages
from game.text.languages import SOURCE, first_known, language_of, languages

LANGUAGE_COOKIE = "language"


def language_code(request: Request) -> str:
    """What was chosen; on the wall, the venue's next; and otherwise the browser's."""
    chosen = [request.query_params.get("language", ""), request.cookies.get(LANGUAGE_COOKIE, "")]
    accepted = request.headers.get("accept-language", "").split(",")
    browsers = [tag.partition(";")[0].strip() for tag in accepted]
    venues = [request.app.state.host.settings.config.language]
    is_wall = request.scope["path"].startswith("/wall")
    return first_known([*chosen, *(venues if is_wall else []), *browsers, *venues]) or SOURCE


def page(request: Request, template: str, status: int = 200, **facts: Any) -> HTMLResponse:
    code = language_code(request)
    settings = request.app.state.host.settings

    def twin(name: str) -> str:
        return f"twin-{avatar_number(name) % len(settings.palette.avatars)}"

    facts |= {"language": code, "twin": twin, "venue": settings.config.venue}
    text = _environment(code).get_template(template).render(facts)
    response = HTMLResponse(text.encode(errors="replace"), status)
    if "language" in request.query_params:
        response.set_cookie(LANGUAGE_COOKIE, code, max_age=clock.DAY * 365 // 1000, httponly=True)
    return response


@cache
def _environment(code: str) -> Environment:
    language = language_of(code)

    def said(value: object) -> object:
        return messages.say(value, language) if isinstance(value, messages.Message) else value

    environment = Environment(
        loader=PackageLoader("game.host.web"),
        autoescape=True,
        auto_reload=False,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        finalize=said,
    )
    environment.globals |= {
        "_": messages._,
        "plural": messages.plural,
        "joined": messages.joined,
        "number": messages.number,
        "clock_text": messages.clock_text,
        "labels": labels,
        "room_labels": room_labels,
        "wording": wording,
        "languages": languages(),
        "spaced": spaced,
        "share": _share,
        "icon": _icon,
        "qr_code": _qr_code,
    }
    return environment


def _share(part: float, whole: float = 1) -> str:
    """The class for a bar of that length."""
    return f"at-{max(0, min(100, round(100 * part / (whole or 1))))}"


@cache
def _icon(name: str) -> Markup:
    drawing = drawing_in(f"icons/{name}").replace("var(--face)", "currentColor")
    return Markup(f'<svg class="icon" viewBox="0 0 24 24" aria-hidden="true">{drawing}</svg>')


@lru_cache(maxsize=64)
def _qr_code(address: str) -> Markup:
    code = segno.make_qr(address, error="M")
    return Markup(code.svg_inline(omitsize=True, border=3, light="#fff", svgclass="qr"))
