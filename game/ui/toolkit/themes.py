"""The three themes."""

from functools import cache

from game.ui.toolkit.theme import Theme


def _parts(**styles: str) -> dict[str, str]:
    """Each style's colours are its face, edge, ink and any stripe."""
    return {
        f"{style}.{part}": colour
        for style, colours in styles.items()
        for part, colour in zip(("face", "edge", "ink", "stripe"), colours.split(), strict=False)
    }


NIGHT = Theme(
    {
        **{"sky_top": "#1b2059", "sky_bottom": "#0d1030", "card": "#232a6b", "well": "#141845"},
        **{"text": "#ffffff", "muted": "#b0b7ec", "accent": "#ffc83d", "gold": "#ffc83d"},
        **{"right_text": "#6fe3a5", "wrong_text": "#ff9aa5", "rim": "#ffffff"},
        **{"ink": "#1a1f4d", "pencil": "#2d3585", "corner": "#8a2a86", "coach": "#005f78"},
        **{"focus": "#2ee6ff", "pointed": "#ff8ad8", "right": "#0f7d4a", "wrong": "#d92f45"},
        **{"shade": "#6a5cf0", "heat": "#ff7a3d", "plate": "#0c0f36", "outline": "#080a24"},
        **{"glow": "#8a4dff", "glow_cool": "#1f6bff", "glow_warm": "#ff2f8f"},
        **{"dim": "#8a8a94", "dusk": "#0e1022", "shine": "#ffffff", "unlit": "#000000"},
        "keyring": "#ffffff",
        "gilt": "#ffdb70",
        **_parts(
            key="#343d94 #1d2360 #ffffff",
            primary="#ffc83d #c08a00 #4a3200",
            disabled="#222863 #181d50 #a3a9dc",
            chosen="#2ee6ff #1490ad #1a1f4d",
            danger="#d92f45 #8a1828 #ffffff",
            satisfied="#0f7d4a #094d2e #ffffff",
            panel="#232a6b #191e55 #ffffff",
            aside="#dadbf0 #a5a8cf #1a1f4d",
            helpful="#bdebcd #88bf9c #1a1f4d",
            note_key="#12405c #0a2a40 #2ee6ff",
            face_down="#2a3180 #1a1f58 #b0b7ec",
            one="#22d3f2 #0b83a8 #080a24",
            two="#ff5fb0 #ad1f6c #080a24",
            rush="#35e69b #0e8f5b #080a24",
            ember="#ff7a2f #ad3a0c #080a24",
            ribbon="#d81f5e #8e0f40 #ffffff",
            silver="#b9c4e4 #6d79a8 #1a1f4d",
            bronze="#dd8a48 #8c4718 #1a1f4d",
            night="#232a6b #0d1030 #ffffff",
            daylight="#f3e7cf #b89f6c #2b2118",
            stark="#000000 #8f8f8f #ffffff",
            paper="#f7f4ec #c9c3b4 #1a1f4d",
            peach="#ffdcb8 #f08a24 #1a1f4d",
            sky="#c5dcff #3d8bf2 #1a1f4d",
            lime="#e2f3a8 #8fb811 #1a1f4d",
            rose="#ffd0ec #e865b4 #1a1f4d",
            unshaded="#cff0db #88bf9c #1a1f4d",
            given="#ffc83d #c08a00 #4a3200",
            wrong_paper="#ffc9cd #d1929a #8f1225",
            wrong_given="#ffc83d #d92f45 #8f1225",
            shaded="#6a5cf0 #31268f #ffffff #4234b8",
            given_shaded="#ffc83d #8f6700 #4a3200 #c08a00",
            wrong_shaded="#d92f45 #6d0f1d #ffffff #8f1225",
            wrong_given_shaded="#ffc83d #d92f45 #4a3200 #d92f45",
            coach_shaded="#d3ceff #8e86dd #1a1f4d #aaa2fa",
            piece="#5646dc #2c2285 #ffffff #4a3bc9",
            wrong_piece="#c42438 #6d0f1d #ffffff #ad1a2d",
            given_wash="#ffe9b5 #c08a00 #5a3c00",
        ),
    }
)

PAPER = Theme(
    {
        **NIGHT.colours,
        **{"sky_top": "#f3e7cf", "sky_bottom": "#eddfc1", "card": "#fbf4e4", "well": "#e9dab7"},
        **{"text": "#2b2118", "muted": "#5a4931", "accent": "#6e4300", "plate": "#fffbf1"},
        **{"right_text": "#0a5732", "wrong_text": "#961026", "rim": "#a88d58"},
        **{"ink": "#2b2118", "focus": "#005374", "pointed": "#c40e92", "outline": "#2b2118"},
        **{"glow": "#ffd98a", "glow_cool": "#a9d8ff", "glow_warm": "#ffb3c7"},
        **{"dim": "#6b665e", "dusk": "#6b6354", "keyring": "#2b2118"},
        **_parts(
            key="#dcc79d #ad9360 #2b2118",
            disabled="#eadec3 #d6c7a5 #6b5b43",
            chosen="#00658a #003f57 #ffffff",
            panel="#fbf4e4 #d3c19a #2b2118",
            aside="#ece6f7 #b3a9cf #2b2118",
            note_key="#d5ecf5 #8dbccd #005374",
            face_down="#dcc79d #ad9360 #5a4931",
            paper="#ffffff #cdbd99 #2b2118",
        ),
    },
    rim=0.55,
    glare=0.45,
)

CONTRAST = Theme(
    {
        **NIGHT.colours,
        **{"sky_top": "#000000", "sky_bottom": "#000000", "card": "#000000", "well": "#14143a"},
        **{"muted": "#e6e6ff", "plate": "#000000", "outline": "#000000", "shade": "#8f83ff"},
        **{"right_text": "#7dffb8", "wrong_text": "#ffb3bb", "wrong": "#c4122b"},
        **{"ink": "#000000", "pencil": "#000000", "corner": "#5c005a", "coach": "#003d4f"},
        **{"dim": "#999999", "dusk": "#000000", "right": "#005c30", "heat": "#ff8c4f"},
        "keyring": "#ffe600",
        **_parts(
            key="#14143a #8080a8 #ffffff",
            primary="#ffc83d #c08a00 #000000",
            disabled="#000000 #000000 #a8a8b8",
            chosen="#2ee6ff #1490ad #000000",
            danger="#a80f24 #5e0613 #ffffff",
            satisfied="#005c30 #003a1e #ffffff",
            panel="#000000 #8080a8 #ffffff",
            note_key="#00263a #1490ad #7df0ff",
            face_down="#14143a #14143a #e6e6ff",
            ribbon="#a3103f #5e0624 #ffffff",
            bronze="#eba569 #8c4718 #000000",
            two="#ff7dbf #ad1f6c #000000",
            paper="#ffffff #a6a6a6 #000000",
            given="#ffc83d #c08a00 #000000",
            wrong_paper="#ffc9cd #d1929a #5e0010",
            wrong_given="#ffc83d #d92f45 #5e0010",
            shaded="#5f50ec #1c1270 #ffffff #0a0640",
            given_shaded="#ffc83d #8f6700 #000000 #9c7000",
            coach_shaded="#d3ceff #8e86dd #000000 #aaa2fa",
            wrong_shaded="#7a0a1a #4a040e #ffffff #f0566a",
            piece="#1c1270 #0a0640 #ffffff #30229c",
            wrong_piece="#7a0a1a #4a040e #ffffff #960e22",
            given_wash="#ffdf8a #c08a00 #000000",
        ),
    },
    rim=1,
    glare=0,
)
THEMES = {"night": NIGHT, "paper": PAPER, "contrast": CONTRAST}


@cache
def theme_named(name: str, accent: str = "") -> Theme:
    """High contrast outranks a venue's accent."""
    theme = THEMES.get(name, NIGHT)
    return theme.with_accent(accent) if accent and theme is not CONTRAST else theme
