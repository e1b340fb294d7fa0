"""What `make web` does with a venue's settings."""

import pytest

from game.config import BadConfig
from game.config.settings_file import load_config
from tools.venue import furnish


@pytest.fixture
def site(tmp_path):
    (tmp_path / "site").mkdir()
    return tmp_path / "site"


@pytest.fixture
def venue(tmp_path):
    (tmp_path / "venue").mkdir()
    return tmp_path / "venue"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("line", ['pin = "7391"', "  'pin'=7391  # 7391", '"pin" = "7391"'])
def test_the_settings_and_logo_are_published_without_the_pin(site, venue, line, encoding):
    text = f'venue = "Café"\r\n{line}\r\nlogo = "art/logo.svg"\r\n'
    (venue / "config.toml").write_bytes(text.encode(encoding))
    (venue / "config.toml~").write_text(text)
    (venue / "art").mkdir()
    (venue / "art" / "logo.svg").write_text("<svg/>")
    assert "set-pin" in furnish(site, venue)
    files = [file for file in site.rglob("*") if file.is_file()]
    assert sorted(file.name for file in files) == ["config.toml", "logo.svg"]
    assert not any(b"7391" in file.read_bytes() for file in files)
    assert load_config(site / "config.toml").venue == "Café"


def test_a_pin_in_a_comment_is_not_published(site, venue):
    (venue / "config.toml").write_text('# pin = "7391"\nidle = 90')
    furnish(site, venue)
    assert "7391" not in (site / "config.toml").read_text()


def test_the_copies_follow_the_venues_folder_and_never_replace_the_operators_own(site, venue):
    (venue / "logo.svg").write_text("<svg/>")
    for idle in (60, 90):
        (venue / "config.toml").write_text(f'logo = "logo.svg"\nidle = {idle}')
        furnish(site, venue)
        assert load_config(site / "config.toml").idle == idle
    furnish(site, venue / "gone")
    assert list(site.iterdir()) == []
    (site / "config.toml").write_text("idle = 30")
    with pytest.raises(BadConfig, match="your own"):
        furnish(site, venue)
    assert (site / "config.toml").read_text() == "idle = 30"


def test_a_pin_that_is_already_published_stays_and_gets_advice(site, venue):
    (site / "config.toml").write_text('pin = "7391"')
    assert "Change PIN" in furnish(site, venue)
    assert load_config(site / "config.toml").pin == "7391"
    (site / "config.toml").write_text('pin = ""')
    assert furnish(site, venue) == ""


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('pin = """\n7391"""', "delete its pin"),
        ('logo = "../secret.png"', "logo must be a file in"),
        ("volume = 700", "volume must be"),
    ],
)
def test_bad_settings_publish_nothing(site, venue, text, cause):
    (venue.parent / "secret.png").write_bytes(b"")
    (venue / "config.toml").write_text(text)
    with pytest.raises(BadConfig, match=cause):
        furnish(site, venue)
    assert list(site.iterdir()) == []
