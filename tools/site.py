"""Builds the web app as a static site: `python -m tools.site FOLDER`. `make web` runs it.

All but the page, its manifests and the service worker go in a folder named for their contents, so
that no cache anywhere can mix two releases.
"""

import hashlib
import json
import re
import shutil
import subprocess
import sys
import tempfile
from base64 import b64encode
from html import escape
from importlib.util import find_spec
from pathlib import Path
from string import Template
from typing import get_args

from game.engine.assets import JAPANESE_FONT, asset, latin_font
from game.names.swearing import LISTS
from game.platforms.web.words import WORDS
from game.printing import FACES
from game.text.languages import language_of, languages
from game.text.messages import say
from game.ui.scenes.common.logo import TILES
from game.ui.toolkit.images import Weight
from game.ui.toolkit.themes import NIGHT
from tools.icons import draw_icon
from tools.notices import notices

ROOT = Path(__file__).resolve().parent.parent
SHELL = ROOT / "game" / "platforms" / "web" / "shell"
TOOLS = ROOT / "tools" / "web"
PYODIDE = TOOLS / "node_modules" / "pyodide"
SCREEN_FONTS = [asset(latin_font(weight)) for weight in get_args(Weight)]
PRINT_FONTS = [asset(name) for name in (*map(latin_font, FACES), JAPANESE_FONT)]
LIBRARIES = {  # and their packages
    "segno": "segno",
    "polib": "polib",
    "py-lzstring": "lzstring",
    "fpdf2": "fpdf",
    "fonttools": "fontTools",
}
# Named in the page, so that none is asked for only once the one that imports it has come.
MODULES = [
    *sorted(path.name for path in SHELL.glob("*.js") if not path.stem.endswith("worker")),
    "pyodide.mjs",
    "pyodide.asm.mjs",
]
BEFORE_FIRST_FRAME = ("pyodide.asm.wasm", "core.pack", "game.pack", *(f.name for f in SCREEN_FONTS))


def build(site):
    """A config.toml that the operator has put in `site` stays."""
    with tempfile.TemporaryDirectory() as scratch:
        release = Path(scratch)
        gather(release)
        digest = hashlib.sha256()
        for path in sorted(release.iterdir()):
            digest.update(path.read_bytes())
        digest.update(page("").encode() + (SHELL / "service-worker.js").read_bytes())
        name = f"release-{digest.hexdigest()[:12]}"
        for old in site.glob("release-*"):
            shutil.rmtree(old)
        shutil.copytree(release, site / name)
    (site / name).chmod(0o755)
    write(site / "index.html", page(name))
    write(site / "app.webmanifest", manifest(name, start_url="./"))
    # With no start_url, Safari starts a kiosk from the address that installed it, options too.
    write(site / "kiosk.webmanifest", manifest(name))
    files = [
        "app.webmanifest",
        "kiosk.webmanifest",
        *(f"{name}/{path.name}#{integrity(path)}" for path in sorted((site / name).iterdir())),
    ]
    worker = Template((SHELL / "service-worker.js").read_text(encoding="utf-8"))
    write(site / "service-worker.js", worker.safe_substitute(release=name, files=" ".join(files)))


def integrity(path):
    """What the service worker checks a file against. Some hosts recompress pictures."""
    digest = b64encode(hashlib.sha256(path.read_bytes()).digest()).decode()
    return "" if path.suffix == ".png" else f"sha256-{digest}"


def write(path, text):
    path.write_text(text, encoding="utf-8", newline="\n")


def gather(release):
    sounds = sorted((ROOT / "assets" / "sounds").rglob("*.wav"))
    for path in [
        *(path for path in SHELL.glob("*.js") if path.name != "service-worker.js"),
        *(PYODIDE / name for name in ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")),
        *SCREEN_FONTS,
        *PRINT_FONTS,
        *sounds,
    ]:
        shutil.copyfile(path, release / path.name)
    lock = json.loads((PYODIDE / "pyodide-lock.json").read_text(encoding="utf-8"))
    pack(release)
    draw_icons(release)
    write(release / "licences.txt", notices(list(LIBRARIES), "web"))
    facts = {
        "LOAD_BYTES": sum((release / name).stat().st_size for name in BEFORE_FIRST_FRAME),
        "PROGRAM_BYTES": (release / "pyodide.asm.wasm").stat().st_size,
        "SOUNDS": [path.stem for path in sounds],
        "PRINT_FONTS": [path.name for path in PRINT_FONTS],
        "LOCK_FILE": json.dumps({"info": lock["info"], "packages": {}}),
    }
    lines = (f"export const {name} = {json.dumps(value)};\n" for name, value in facts.items())
    write(release / "release.js", "".join(lines))


def pack(release):
    with tempfile.TemporaryDirectory() as scratch:
        staging = Path(scratch)
        unwanted = shutil.ignore_patterns(
            "__pycache__",
            "cli",
            "desktop",
            "host",
            "shell",
            "site",
            "sounds",
            "fonts",
            "*.so",
            "*.pyd",
            "*.c",
            "__main__.py",
        )
        shutil.copytree(ROOT / "game", staging / "game", ignore=unwanted)
        shutil.copytree(ROOT / "assets", staging / "game" / "assets", ignore=unwanted)
        for catalogue in staging.rglob("*.po"):
            write(catalogue, for_the_page(catalogue.read_text(encoding="utf-8")))
        for name in LIBRARIES.values():
            if (source := Path(find_spec(name).origin)).stem == name:
                shutil.copy(source, staging)
            else:
                shutil.copytree(source.parent, staging / name, ignore=unwanted)
        words = Path(find_spec("glin_profanity").origin).parent
        for file in (words / "data" / "dictionaries" / f"{name}.json" for name in LISTS):
            (copy := staging / file.relative_to(words.parent)).parent.mkdir(
                parents=True, exist_ok=True
            )
            shutil.copyfile(file, copy)
        write(staging / words.name / "__init__.py", "")
        subprocess.run(["node", TOOLS / "pack.js", staging], check=True)
        shutil.copytree(staging / "packed", release, dirs_exist_ok=True)


def for_the_page(catalogue):
    """Without the translators' comments, or the messages that only a host says."""
    kept = (one for one in catalogue.split("\n\n") if _folders_that_say(one) != {"host"})
    return re.sub(r"(?m)^#[.:].*\n", "", "\n\n".join(kept))


def _folders_that_say(entry):
    files = " ".join(re.findall(r"(?m)^#: (.*)", entry)).split()
    return {file.partition("/")[0] for file in files}


def draw_icons(release):
    """Each system cuts its own corners, so the picture keeps clear of them."""
    for side, share in {180: 0.9, 192: 0.9, 512: 0.9, 384: 0.68}.items():
        draw_icon(release / f"icon-{side}.png", side, share, NIGHT.hex("sky_top"))


def page(release):
    def tile(text, style):
        parts = {part: getattr(style, part) for part in ("face", "edge", "ink", "stripe")}
        colours = ";".join(f"--{part}:{NIGHT.hex(role)}" for part, role in parts.items() if role)
        return f'<i aria-hidden="true" style="{colours}">{text}</i>'

    html, style = (
        Template((SHELL / name).read_text(encoding="utf-8")) for name in ("index.html", "style.css")
    )
    logo = "".join(tile(one.text, one.style) for one in (TILES[6], *TILES[:6], *TILES[7:]))
    words = {
        code.lower().replace("_", "-"): {key: say(WORDS[key], language_of(code)) for key in WORDS}
        for code in languages()
    }
    return html.substitute(
        NIGHT.colours,
        release=release,
        logo=logo,
        kiosk_manifest=json.dumps(json.loads(manifest(release))),
        preloads="".join(f'<link rel="modulepreload" href="{release}/{name}">' for name in MODULES),
        style=style.substitute(NIGHT.colours),
        about=escape(words["en"]["about"]),
        no_script="".join(f'<p lang="{x}">{escape(words[x]["no script"])}</p>' for x in words),
        words=json.dumps(words, ensure_ascii=False).replace("<", "\\u003c"),
    )


def manifest(release, **start):
    purposes = {192: "any", 512: "any", 384: "maskable"}
    icons = [
        {
            "src": f"{release}/icon-{side}.png",
            "sizes": f"{side}x{side}",
            "type": "image/png",
            "purpose": purpose,
        }
        for side, purpose in purposes.items()
    ]
    fields = {"name": "Doppelblock", "short_name": "Doppelblock", **start, "scope": "./"}
    colours = {"background_color": NIGHT.hex("sky_bottom"), "theme_color": NIGHT.hex("sky_top")}
    return json.dumps({**fields, "display": "standalone", **colours, "icons": icons}, indent=2)


if __name__ == "__main__":
    build(Path(sys.argv[1]))
