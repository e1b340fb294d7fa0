"""What the shell says for itself. The site's build puts every language's into the page."""

from game.text.messages import _

WORDS = {
    "about": _("Two logic puzzles against the clock. No guessing."),
    "loading": _("Loading"),
    "loaded": _("Loading: {percent}%", percent="{percent}"),  # the shell fills it in
    "starting": _("Starting the game"),
    "licences": _("Licences"),
    "retry": _("Try again"),
    "no script": _("This game needs JavaScript."),
    "too old": _(
        "This browser is too old for the game, or has WebAssembly turned off. The game needs "
        "Safari 16.4, Chrome 112 or Firefox 114."
    ),
    "unloaded": _("The game could not be loaded. Check the connection."),
    "stopped": _("The game stopped on an unexpected error. Your scores and your round are kept."),
    "gone on": _("The game has gone on in another tab."),
    "play here": _("Play here"),
    "open elsewhere": _("The game is open in another tab. It starts here when that one closes."),
    "take over": _("Play here instead"),
    "copy": _("Copy this to share it."),
    "done": _("Done"),
    "paste": _("Paste a board's link here."),
    "open": _("Open"),
    "file ready": _("The file is ready. Choose where to keep it, such as in Files."),
    "save": _("Save the file"),
    "cancel": _("Cancel"),
}
