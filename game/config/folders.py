"""Where the game's files live unless the command line says otherwise. Nothing is created here."""

from pathlib import Path

APP = "doppelblock"


def default_data_dir() -> Path:
    import platformdirs

    return platformdirs.user_data_path(APP, appauthor=False)


def default_config_path() -> Path:
    import platformdirs

    return platformdirs.user_config_path(APP, appauthor=False) / "config.toml"
