"""The commented settings file that `doppelblock config` prints."""

EXAMPLE = """\
# Doppelblock's settings. Every line is optional, and these are the defaults.
version = 1

# Shown on the title screen; at most 40 characters.
venue = ""

# A line of welcome, in place of the game's own; at most 80 characters.
welcome = ""

# A PNG, JPEG or SVG file, such as "logo.png" beside this one.
logo = ""

# The colour of headings and main buttons, such as "#ff7a1a".
accent = ""

# "en", "de", "es", "fr" or "ja"; with none, the system's.
language = ""

# "night", "paper" or "contrast".
theme = "night"

# Set to true to start each visitor with larger text, or with all keys low on a tall screen.
large_text = false
low_reach = false

# Outside these hours a kiosk is dark until it is touched. With none it is always open.
# For example: ["Mon-Fri 09:00-17:30", "Sat 18:00-01:00"]
hours = []

# What is on offer. Sizes apply to puzzles that come in more than one; 4 is always easy.
puzzles = ["doppelblock", "four-by-four"]
sizes = [4, 5, 6, 7, 8]
levels = ["easy", "medium", "hard", "expert", "master"]
modes = ["classic", "daily", "rush", "duel"]

# What Play deals until a player chooses otherwise, or the nearest board on offer. With no level,
# it is easy in a kiosk and medium elsewhere.
default_size = 6
default_level = ""

# Where you have published the web app, such as "https://example.org/doppelblock/". The finish's
# QR code then opens the board there.
web_address = ""

# From 0 (silent) to 100.
volume = 70

# On Linux, the card that plays it, such as "vc4hdmi0" for a Pi's screen. `doctor` lists them.
sound_card = ""

# Set to true for music in a kiosk's attract loop.
attract_music = false

# The seconds that a kiosk waits on an untouched round before giving it up.
idle = 180

# Set to true to ask for three initials instead of a name.
initials = false

# A kiosk refuses swearing by itself. Names that contain one of these are refused too, however
# it is disguised, and hidden if already saved.
blocked_words = []

# 4 to 8 digits that open the operator's menu. With no PIN there is no menu.
# Leave it empty in a file that you publish: a web kiosk's is set by opening ?kiosk&set-pin.
pin = ""

# For a web kiosk whose PIN is forgotten: a day, such as "2027-03-31", on which it asks whoever
# opens it for a new one.
reset_pin = ""

# Set to false if the panel's touch is already turned, so that --rotate turns only the picture.
turn_touch = true
"""
