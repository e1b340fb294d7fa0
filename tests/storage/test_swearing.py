"""The name filter, on Faker's names of every locale and on seeded disguises of rude words."""

import random
from importlib import import_module
from pkgutil import iter_modules

import pytest
from faker.providers import person

from game.storage.names import NAME_LIMIT, clean_name
from game.storage.screening import NameFilter

KIOSK = NameFilter(swearing=True)
RUDE = """fuck shit cunt bitch wanker twat whore slut penis vagina asshole dick cock pussy nigger
    nigga faggot fag retard kike spic chink paki nazi hitler rape porn tits piss bastard ass"""
DIGITS = dict(zip("aeiostgb", "43105798", strict=True))
SIGNS = dict(zip("aistuc", "@!$+v(", strict=True))
CYRILLIC = dict(zip("ABCEHIKMOPSTXY", "АВСЕНІКМОРЅТХУ", strict=True))
GREEK = dict(zip("ABEHIKMNOPTXYZ", "ΑΒΕΗΙΚΜΝΟΡΤΧΥΖ", strict=True))


def real_names():
    names = set()
    for locale in iter_modules(person.__path__):
        provider = import_module(f"{person.__name__}.{locale.name}").Provider
        for kind in ("first_names", "first_romanized_names", "last_names", "last_romanized_names"):
            listed = getattr(provider, kind, ())
            names |= set() if isinstance(listed, property) else set(listed)
    return sorted(name for name in names if isinstance(name, str) and len(name) <= NAME_LIMIT)


def full_names(dice, count):
    english = import_module(f"{person.__name__}.en").Provider
    first, last = sorted(english.first_names), sorted(english.last_names)
    return [
        clean_name(f"{dice.choice(first)} {dice.choice(last)[: dice.choice((1, 12))]}")
        for _ in range(count)
    ]


def disguised(word, dice):
    def swapped(text, table):
        return "".join(table.get(one, one) if dice.random() < 0.6 else one for one in text)

    at, gap = dice.randrange(1, len(word)), dice.choice(" .-_")
    tricks = [
        lambda text: swapped(text, DIGITS),
        lambda text: swapped(text, SIGNS),
        lambda text: swapped(text.upper(), dice.choice((CYRILLIC, GREEK))),
        lambda text: text[:at] + text[at - 1] * dice.randint(1, 3) + text[at:],
        lambda text: text[:at] + gap + text[at:],
        gap.join,
        lambda text: dice.choice(("Mr {}", "{}69", "xx{}xx", "big{}", "{} you", "{}s")).format(
            text
        ),
    ]
    for trick in sorted(dice.sample(range(len(tricks)), dice.randint(1, 2))):
        word = tricks[trick](word)
    return word


@pytest.mark.sweep
def test_real_names_are_taken():
    for names in (real_names(), full_names(random.Random(1), 5000)):
        refused = [name for name in names if KIOSK.refuses(name)]
        print(f"{len(refused)} of {len(names)} refused: {refused}")
        assert len(names) >= 5000 and len(refused) < 0.005 * len(names)


def test_disguised_words_are_refused():
    dice = random.Random(1)
    names = {disguised(word, dice) for word in RUDE.split() for _ in range(200)}
    names = sorted(name for name in names if len(name) <= NAME_LIMIT)
    passed = [name for name in names if not KIOSK.refuses(name)]
    print(f"{len(passed)} of {len(names)} passed: {passed}")
    assert len(names) > 2000 and len(passed) < 0.01 * len(names)


@pytest.mark.parametrize(
    "names", [KIOSK, NameFilter(words=("shit", "fuck", "cunt", "ass", "nazi"))]
)
def test_the_known_hard_cases(names):
    rude = "SH1T,5HIT,FVCK,ЅНІТ,FU©K,f*ck,S H I T,FUUUCK,BATSHIT,xFUCKx,A$$,🇫🇺🇨🇰,ꜰᴜᴄᴋ,CUNTLORD"
    real = "Scunthorpe,Yamashita,Thomas S,Anna Zimmer,Cassie,Akshit,Nazim,TABLE 455,Ana L,Hancock"
    assert [name for name in rude.split(",") if not names.refuses(name)] == []
    assert [name for name in real.split(",") if names.refuses(name)] == []


@pytest.mark.parametrize(
    "name",
    [
        "TOIL",
        "t o\u00a0i l",
        "t.o-i_l",
        "töíl",
        "ＴＯＩＬ",
        "mytoilet",
        "to\u200bil",
        "tøıł",
        "7O1L",
    ],
)
def test_a_venues_own_word_counts_anywhere(name):
    assert NameFilter(words=("other", "To il")).refuses(name)


def test_other_scripts_and_symbols_can_be_blocked():
    names = NameFilter(words=("straße", "дуб", "💩", "1488", "", " ", "..."))
    assert all(map(names.refuses, ["STRASSE", "Д У Б", "a💩", "AL 1488"]))
    assert not any(map(names.refuses, ["Tool", "SHIT", "A B"]))


def test_compounds_are_refused_and_a_venue_can_close_a_gap():
    rude = (
        "shitass shiting pakiscum gayfag JoIsASlut tomisafag wankstain niqqer c_nt 1488 gasthejews"
    )
    real = "Atwater,PatWatson,Van Dyke,CKC,Shital,Kinoshita,Nigel,Fagan,Peacock,Louisa"
    assert [name for name in rude.split() if not KIOSK.refuses(name)] == []
    assert [name for name in real.split(",") if KIOSK.refuses(name)] == []
    assert not KIOSK.refuses("bobsbutt") and NameFilter(True, ("butt",)).refuses("bobsbutt")
