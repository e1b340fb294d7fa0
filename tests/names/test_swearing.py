"""The name filter, on Faker's names of every locale and on seeded disguises of rude words."""

import random
import unicodedata
from importlib import import_module
from pkgutil import iter_modules

import pytest
from faker.providers import person

from game.names.cleaning import NAME_LIMIT, clean_name
from game.names.screening import NameFilter

KIOSK = NameFilter(swearing=True)
RUDE = """fuck shit cunt bitch wanker twat whore slut penis vagina asshole dick cock pussy nigger
    nigga faggot fag retard kike spic chink paki nazi hitler rape porn tits piss bastard ass"""
ABROAD = {
    "de": """arschloch hurensohn fotze wichser scheiße schlampe ficken fick hure nutte schwuchtel
        missgeburt kanake neger siegheil möse arsch""",
    "fr": """merde putain pute salope connard connasse enculé bâtard pédé fdp ntm bougnoule couilles
        branleur enfoiré nègre""",
    "es": """puta puto mierda cabrón coño gilipollas maricón pendejo hijoputa hdp joder polla culero
        chingada follar sudaca""",
    "romaji": """manko chinko chinpo kichigai korosu kuso unko oppai omanko yariman bakayaro
        kintama""",
}
JAPANESE = """しね ころす まんこ ちんこ ちんぽ うんこ くそ きちがい せっくす おっぱい れいぷ
    やりまん ふぁっく びっち おなにー ぺにす がいじ 死ね 殺す 変態"""
HIRAGANA = "".join(map(chr, range(ord("ぁ"), ord("ゖ") + 1)))
KATAKANA = "".join(map(chr, range(ord("ァ"), ord("ヶ") + 1)))
HALF_WIDTH = {unicodedata.normalize("NFKC", chr(code)): chr(code) for code in range(0xFF66, 0xFFA0)}
KINDS = ("names", "romanized_names", "kana_names")
DIGITS = dict(zip("aeiostgb", "43105798", strict=True))
SIGNS = dict(zip("aistuc", "@!$+v(", strict=True))
CYRILLIC = dict(zip("ABCEHIKMOPSTXY", "АВСЕНІКМОРЅТХУ", strict=True))
GREEK = dict(zip("ABEHIKMNOPTXYZ", "ΑΒΕΗΙΚΜΝΟΡΤΧΥΖ", strict=True))


def listed_names(part, language="", kinds=KINDS):
    names = set()
    for locale in iter_modules(person.__path__):
        if locale.name.startswith(language):
            provider = import_module(f"{person.__name__}.{locale.name}").Provider
            for kind in kinds:
                listed = getattr(provider, f"{part}_{kind}", ())
                names |= set() if isinstance(listed, property) else set(listed)
    return sorted(name for name in names if isinstance(name, str) and len(name) <= NAME_LIMIT)


def real_names(language=""):
    return sorted({*listed_names("first", language), *listed_names("last", language)})


def full_names(language):
    rng = random.Random(1)
    first, last = listed_names("first", language), listed_names("last", language)
    return [
        clean_name(f"{rng.choice(first)} {rng.choice(last)[: rng.choice((1, 12))]}")
        for _ in range(5000)
    ]


def japanese_names(kind):
    """Each name alone, and every full name with a space and without."""
    first, last = listed_names("first", "ja", [kind]), listed_names("last", "ja", [kind])
    full = [f"{family}{gap}{given}" for family in last for given in first for gap in ("", " ")]
    return sorted({clean_name(name) for name in first + last + full})


def assert_taken(names, least):
    refused = [name for name in names if KIOSK.refuses(name)]
    print(f"{len(refused)} of {len(names)} refused: {refused}")
    assert len(names) >= least and len(refused) < 0.005 * len(names)


def assert_refused(words, disguise, least):
    rng = random.Random(1)
    names = {disguise(word, rng) for word in words.split() for _ in range(200)}
    names = sorted(name for name in names if len(name) <= NAME_LIMIT)
    passed = [name for name in names if not KIOSK.refuses(name)]
    print(f"{len(passed)} of {len(names)} passed, from {len(words.split())} words: {passed}")
    assert len(names) > least and len(passed) < 0.01 * len(names)


def disguised(word, rng):
    def swapped(text, table):
        return "".join(table.get(one, one) if rng.random() < 0.6 else one for one in text)

    at, gap = rng.randrange(1, len(word)), rng.choice(" .-_")
    tricks = [
        lambda text: swapped(text, DIGITS),
        lambda text: swapped(text, SIGNS),
        lambda text: swapped(text.upper(), rng.choice((CYRILLIC, GREEK))),
        lambda text: text[:at] + text[at - 1] * rng.randint(1, 3) + text[at:],
        lambda text: text[:at] + gap + text[at:],
        gap.join,
        lambda text: rng.choice(("Mr {}", "{}69", "xx{}xx", "big{}", "{} you", "{}s")).format(text),
    ]
    for trick in sorted(rng.sample(range(len(tricks)), rng.randint(1, 2))):
        word = tricks[trick](word)
    return word


def disguised_abroad(word, rng):
    spelt_out = word.replace("ö", "oe").replace("ß", "ss").replace("é", "e").replace("â", "a")
    return disguised(rng.choice((word, spelt_out)), rng)


def disguised_in_japanese(word, rng):
    def mixed(text, before, after):
        table = str.maketrans(before, after)
        return "".join(one.translate(table) if rng.random() < 0.6 else one for one in text)

    def half_width(text):
        parts = unicodedata.normalize("NFD", text.translate(str.maketrans(HIRAGANA, KATAKANA)))
        return "".join(HALF_WIDTH.get(one, one) for one in parts)

    at, gap = rng.randrange(1, len(word)), rng.choice(" 　・.☆_")
    padded = rng.choice(("{}くん", "お前{}", "{}69", "xx{}xx", "{}野郎", "{}ー", "田中{}", "{}っ"))
    tricks = [
        lambda text: text[:at] + rng.choice("○〇●×＊") + text[at + 1 :] if text[2:] else text,
        lambda text: mixed(text, "あいうえおつやっぁ", "ぁぃぅぇぉっゃつあ"),
        lambda text: text[:at] + rng.choice("ー〜ッ") * rng.randint(1, 3) + text[at:],
        lambda text: text[:at] + gap + text[at:],
        gap.join,
        padded.format,
        lambda text: mixed(text, HIRAGANA, KATAKANA),
        half_width,
    ]
    for trick in sorted(rng.sample(range(len(tricks)), rng.randint(1, 2))):
        word = tricks[trick](word)
    return word


@pytest.mark.sweep
def test_real_names_are_taken():
    assert_taken(real_names(), 50_000)


@pytest.mark.sweep
@pytest.mark.parametrize("language", ["en", "de", "fr", "es"])
def test_each_languages_names_are_taken(language):
    assert_taken(real_names(language), 1000)
    assert_taken(full_names(language), 5000)


@pytest.mark.sweep
@pytest.mark.parametrize("kind", KINDS)
def test_japanese_names_are_taken(kind):
    assert_taken(names := japanese_names(kind), 3000)
    if kind == "kana_names":
        assert_taken([name.translate(str.maketrans(KATAKANA, HIRAGANA)) for name in names], 3000)


def test_disguised_words_are_refused():
    assert_refused(RUDE, disguised, 2000)


@pytest.mark.parametrize("language", ABROAD)
def test_disguised_words_of_other_languages_are_refused(language):
    assert_refused(ABROAD[language], disguised_abroad, 1000)


def test_disguised_japanese_is_refused():
    assert_refused(JAPANESE, disguised_in_japanese, 1000)


@pytest.mark.parametrize(
    ("rude", "real"),
    [
        (
            "Möse,MOESE,Scheiße,SCHEISSE,SCHEIẞE,Scheise,vögeln,duHure,Arschgeige,HH88,Sieg Heil",
            "Mose,Moses,Vogel,Flick,Marschall,Barsch,Bitte,Rosette,Tischler,Thure,Anna88,Heiler",
        ),
        (
            "FDP,n.t.m,Enculé,encule,salepute,ta gueule,Trou du cul,sale con,p*tain",
            "Con,Nique,Monique,Bite,Gerber,Péter,Peder,Députée,Hercule,Culler,Salomé,Connie",
        ),
        (
            "Coño,C0Ñ0,HDP,hijo de puta,putamadre,Cabrón,maric0n,tuputa",
            "Cono,Conor,Concha,Pinto,Marica,Vergara,Muñoz,Peña,Iñigo,Pollard,Computadora,Maricel",
        ),
        (
            "シネ,ｼﾈ,しネぇ,しーねー,たなかしね,タヒね,ま○こ,○んこ,ちoこ,チソコ,ﾁﾝﾎﾟ,ちんほ゜"
            ",まん子,ぶっ殺す,フアツク,クソガキ,山田クソ,assたろう,卍,卐,MANKO",
            "マンゴー,しんご,じゅんこ,ジャクソン,シネマ,シネード,たかはしねね,ハヤシ・ネネ,よしね"
            ",パチンコ,カント,ディック,なめこ,しんぼ,たかし○,○ゆき○,中出"
            ",Shine,Mankowski,MatsudaKana,HayashiTsuba,ー",
        ),
    ],
    ids=["de", "fr", "es", "ja"],
)
def test_the_hard_cases_of_other_languages(rude, real):
    assert [name for name in rude.split(",") if not KIOSK.refuses(name)] == []
    assert [name for name in real.split(",") if KIOSK.refuses(name)] == []


def test_a_venues_own_word_is_found_in_any_spelling():
    names = NameFilter(words=("Müll", "bloed", "バカ", "ー"))
    assert all(map(names.refuses, ["MUELL", "Mull", "blöd", "おおばかもの", "ﾊﾞｰｶ"]))
    assert not any(map(names.refuses, ["はかた", "しね", "ルーシー"]))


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
