"""Files that are compressed once and kept: the pages' own, and the web app's."""

import gzip
import hashlib
import mimetypes
import os
import re
from base64 import b64encode
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse

from game.host import problems
from game.host.problems import Refused
from game.host.web.addresses import host_address
from game.host.web.callers import Anyone
from game.host.web.pages import page
from game.host.web.static_files import static_files
from game.play.rooms import is_code, join_address, plain_code

router = APIRouter(include_in_schema=False)

# Its own table, since the system's may call a script plain text.
_TYPES = mimetypes.MimeTypes()
_TYPES.add_type("application/manifest+json", ".webmanifest")
_TYPES.add_type("font/ttf", ".ttf")
_FOR_EVER = "public, max-age=31536000, immutable"
_WORTH_COMPRESSING = 0.9
# The shell styles its elements as it goes, and draws sprites and logos from data of its own.
_APP_POLICY = (
    "default-src 'self'; script-src 'self' 'wasm-unsafe-eval' {scripts}; "
    "style-src 'self' 'unsafe-inline'; img-src 'self' blob: data:; manifest-src 'self' data:; "
    "object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)


class Prepared(NamedTuple):
    body: bytes
    compressed: bytes | None
    tag: str


@lru_cache(maxsize=64)
def _prepared(body: bytes) -> Prepared:
    compressed = gzip.compress(body, compresslevel=6, mtime=0)
    is_worth_it = len(compressed) < _WORTH_COMPRESSING * len(body)
    tag = f'W/"{hashlib.sha256(body).hexdigest()[:20]}"'
    return Prepared(body, compressed if is_worth_it else None, tag)


@lru_cache(maxsize=256)
def _read(path: Path, changed_at: int) -> Prepared:
    return _prepared.__wrapped__(path.read_bytes())


def _on_disk(path: Path) -> Prepared:
    return _read(path, path.stat().st_mtime_ns)


def prepare_site(site: Path) -> None:
    """So that the first phone does not wait for the compressing."""
    for path in site.glob("release-*/*"):
        _on_disk(path)


def _answer(request: Request, name: str, file: Prepared, **headers: str) -> Response:
    lasts = name.startswith("release-")  # such a folder is named for its contents
    headers |= {
        "etag": file.tag,
        "vary": "accept-encoding",
        "cache-control": _FOR_EVER if lasts else "no-cache",
    }
    if request.headers.get("if-none-match") == file.tag:
        return Response(status_code=304, headers=headers)
    media_type = _TYPES.guess_type(Path(name).name)[0] or "application/octet-stream"
    if file.compressed and "gzip" in request.headers.get("accept-encoding", ""):
        return Response(file.compressed, 200, headers | {"content-encoding": "gzip"}, media_type)
    return Response(file.body, 200, headers, media_type)


def _policy_for(name: str, body: bytes) -> str:
    inline = re.findall(rb"<script>(.*?)</script>", body, re.DOTALL) if name == "index.html" else []
    digests = (b64encode(hashlib.sha256(script).digest()).decode() for script in inline)
    return _APP_POLICY.format(scripts=" ".join(f"'sha256-{digest}'" for digest in digests))


@router.get("/static/{name}")
def static(name: str, caller: Anyone, request: Request) -> Response:
    if not (body := static_files(caller.host).get(name)):
        raise Refused(problems.NO_PAGE)
    return _answer(request, name, _prepared(body))


def web_app(request: Request) -> Response:
    """For any address that is no route's."""
    site: Path | None = request.app.state.host.settings.site
    name = request.scope["path"].lstrip("/") or "index.html"
    if request.method not in ("GET", "HEAD"):
        raise Refused(problems.NO_PAGE)
    if is_code(code := plain_code(name)):
        return RedirectResponse(join_address("", code))
    if name == "index.html" and not site:
        code = plain_code(request.query_params.get("join", ""))
        address = join_address(host_address(request), code if is_code(code) else "CODE")
        return page(request, "no_site.html", address=address)
    is_plain = re.fullmatch(
        r"(\w[\w .-]{0,99}/){0,9}\w[\w .-]{0,99}", name
    )  # nothing hidden or above
    if not (site and is_plain and os.path.isfile(site / name)):  # noqa: PTH113 (it never raises)
        raise Refused(problems.NO_PAGE)
    file = _on_disk(site / name)
    return _answer(request, name, file, **{"content-security-policy": _policy_for(name, file.body)})
