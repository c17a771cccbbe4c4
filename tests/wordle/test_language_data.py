"""The shipped lists of the languages other than English, and the script that builds them."""

import re
from functools import cache
from pathlib import Path

import pytest

from scripts.build_words.languages.choose import Labels, choose
from scripts.build_words.languages.dictionaries import READERS, Dictionary
from scripts.build_words.languages.hunspell import Hunspell
from wordle.language import LANGUAGES
from wordle.lexicon import Lexicon

DATA = Path(__file__).parents[2] / "wordle" / "data"
CODES = [code for code in LANGUAGES if code != "en"]
NO_LABELS = {name: set() for name in ("added", "included", "excluded", "unfamiliar", "unsuitable", "offensive")}

each_language = pytest.mark.parametrize("code", CODES)


@cache
def lines(code, name):
    text = (DATA / code / name).read_bytes().decode("utf-8")
    assert text.endswith("\n")
    return text[:-1].split("\n")


def words(code, kind):
    return set(lines(code, "offensive.txt" if kind == "offensive" else f"{kind}-5.txt"))


def spellings(code):
    if not (DATA / code / "spellings-5.tsv").exists():
        return {}
    return dict(line.split("\t") for line in lines(code, "spellings-5.tsv"))


def folded(code, text):
    return {LANGUAGES[code].fold(word) for word in text}


def test_the_script_builds_every_language():
    assert set(READERS) == set(CODES)


@each_language
def test_the_lists_hold_distinct_words_of_five_of_the_languages_letters(code):
    word = re.compile(f"[{LANGUAGES[code].letters}]{{5}}")
    assert all(map(word.fullmatch, lines(code, "guesses-5.txt")))
    for name in ("guesses-5.txt", "answers-5.txt", "offensive.txt"):
        assert lines(code, name) == sorted(set(lines(code, name)))
    assert len(lines(code, "everyday-5.txt")) == len(words(code, "everyday"))


@each_language
def test_there_are_700_answers_and_all_are_inoffensive_everyday_words(code):
    assert len(words(code, "answers")) >= 700
    assert words(code, "answers") < words(code, "everyday") < words(code, "guesses")
    assert words(code, "offensive") <= words(code, "guesses") - words(code, "everyday")


@each_language
def test_a_spelling_folds_to_its_everyday_word(code):
    assert spellings(code).keys() <= words(code, "everyday")
    for word, spelling in spellings(code).items():
        assert LANGUAGES[code].fold(spelling) == word != spelling == LANGUAGES[code].lower(spelling)


@pytest.mark.parametrize(
    ("code", "spelling"),
    [("es", "razón"), ("fr", "cœur"), ("fr", "école"), ("pt", "irmão"), ("it", "città"), ("ru", "актёр")],
)
def test_an_answer_keeps_its_true_spelling(code, spelling):
    word = LANGUAGES[code].fold(spelling)
    assert word in words(code, "answers")
    assert spellings(code)[word] == spelling


def test_german_answers_have_no_sharp_s_and_spellings_are_todays():
    assert not [word for word in words("de", "answers") if "ß" in spellings("de").get(word, "")]
    assert spellings("de")["weiss"] == "weiß"
    assert "lässt" not in spellings("de")


@pytest.mark.parametrize(
    ("code", "answers", "only_guesses", "offensive"),
    [
        ("es", "leche comer sueño", "tengo casas pedro finde", "putas joder jodió porno"),
        ("fr", "melon pomme chien", "avais elles jolie louis", "putes merde niqué porno"),
        ("de", "vogel könig apfel", "einem beste ihren weiß", "fotze fickt neger porno"),
        ("pt", "comer mundo homem", "tenho casas pedro vocês", "porra fodeu viado pornô"),
        ("it", "pesce bello capra", "buona farlo della vabbè", "cazzo troie froci porno"),
        ("nl", "rijst fiets vogel", "heeft wordt peter duits", "neukt kutje neger porno"),
        ("pl", "jajko żółty łóżko", "ludzi jakiś marek byłem", "kurwa chuju jebać porno"),
        ("ru", "книга слово кошка", "когда людей оскар можно", "блядь хуйня жидов порно"),
        ("sv", "fågel äpple björn", "finns något linda sorry", "fitta kuken neger knull"),
        ("tr", "kadın çiçek silah", "benim geldi kemal evden", "siken amcık kahpe porno"),
        ("uk", "слово їхати ґрунт", "років цього кучма фотка", "курва сраку жидів порно"),
    ],
)
def test_sample_words_are_in_the_right_lists(code, answers, only_guesses, offensive):
    assert folded(code, answers.split()) <= words(code, "answers")
    assert folded(code, only_guesses.split()) <= words(code, "guesses") - words(code, "answers")
    assert folded(code, offensive.split()) <= words(code, "offensive")


@pytest.mark.parametrize(
    ("code", "accepted", "never_suggested"),
    [
        ("es", "email gamer ramen selfi", "coger mamar gueto"),
        ("fr", "ramen covid otaku", "jouir sucer squaw"),
        ("de", "antun loyal turbo gamer", "luder satan getto"),
        ("pt", "emoji gamer drone vegan", "veado gozar gueto"),
        ("it", "clown drone aorta emoji", "sesso scemo lager"),
        ("nl", "covid padel vapen", "tyfus kinky getto"),
        ("pl", "selfi vegan otaku", "getto gwałt seksu"),
        ("ru", "спрей веган латте", "гетто секса дурак"),
        ("sv", "gamer covid tweet", "flata satan getto"),
        ("tr", "emoji vegan selfi", "dönme çolak seksi"),
        ("uk", "кебаб спрей папка веган", "йолоп гетто сексу"),
    ],
)
def test_recent_loans_are_accepted_and_unsuitable_words_are_never_suggested(code, accepted, never_suggested):
    lexicon = Lexicon.load(language=code)
    assert folded(code, accepted.split()) <= lexicon.guesses - lexicon.barred
    assert folded(code, never_suggested.split()) <= lexicon.barred - words(code, "offensive")


def test_a_turkish_word_is_spelt_with_its_circumflex():
    lexicon = Lexicon.load(language="tr")
    assert [lexicon.spelling(word) for word in ("kağıt", "imkan", "mekan")] == ["kâğıt", "imkân", "mekân"]


@each_language
def test_the_lists_were_rebuilt_after_the_labels_changed(code):
    labels = Labels.read(code)
    assert folded(code, labels.added) <= words(code, "guesses")
    assert folded(code, labels.included) <= words(code, "answers")
    assert folded(code, labels.offensive) == words(code, "offensive")
    assert folded(code, labels.unsuitable) - words(code, "offensive") == set(lines(code, "unsuitable.txt"))
    assert not folded(code, labels.excluded) & words(code, "answers")
    assert not folded(code, labels.unfamiliar) & words(code, "everyday")


@pytest.mark.parametrize("code", LANGUAGES)
def test_unsuitable_words_are_accepted_and_nothing_more(code):
    unsuitable = lines(code, "unsuitable.txt")
    assert unsuitable == sorted(set(unsuitable) - words(code, "offensive"))
    for length in LANGUAGES[code].lengths:
        lexicon = Lexicon.load(length, language=code)
        assert {word for word in unsuitable if len(word) == length} <= lexicon.guesses & lexicon.barred
    for kind in ("answers", "everyday", "likely"):
        for path in (DATA / code).glob(f"{kind}-*.txt"):
            assert not set(unsuitable) & set(lines(code, path.name)), path.name


def test_a_hunspell_dictionary_gives_its_short_lower_case_forms():
    aff = """
        NEEDAFFIX !
        FORBIDDENWORD %
        PFX U Y 1
        PFX U 0 un .
        SFX S Y 2
        SFX S y ies [^aeiou]y
        SFX S 0 s [^y]
        SFX R N 1
        SFX R 0 er/S .
    """
    dic = "6\ndo/USR\nfly/S\nhat/S!\nRome/S\nhouse/S\ndos/%"
    assert Hunspell(aff, dic, 5).stems == {"do", "fly", "house"}
    assert Hunspell(aff, dic, 5).forms == {"do", "undo", "undos", "doer", "doers", "fly", "flies", "hats", "house"}


def choose_spanish(**labelled):
    forms = {"razón", "sabia", "sabía", "pedro", "atril", "gatos"}
    dictionary = Dictionary(forms, headwords=forms - {"gatos", "sabía"}, loose_forms={"razon", "adufe"})
    frequencies = {"sabía": 5e-5, "razon": 4e-5, "pedro": 3e-5, "gatos": 2e-5, "razón": 1e-5, "sabia": 1e-5}
    return choose(LANGUAGES["es"], dictionary, frequencies, Labels(**NO_LABELS | labelled))


def test_answers_are_common_base_forms_corrected_by_labels():
    chosen = choose_spanish(added={"finde"}, included={"atril"}, unfamiliar={"pedro"})
    assert chosen.answers == ["atril", "razon"]
    assert chosen.everyday == ["sabia", "razon", "gatos", "atril"]
    assert chosen.guesses == ["adufe", "atril", "finde", "gatos", "pedro", "razon", "sabia"]
    assert chosen.spellings == {"razon": "razón", "sabia": "sabía"}


def test_an_unsuitable_word_is_only_a_guess():
    chosen = choose_spanish(unsuitable={"razón", "pedro"}, offensive={"pedro"})
    assert (chosen.unsuitable, chosen.offensive) == (["razon"], ["pedro"])
    assert "razon" in chosen.guesses and "razon" not in {*chosen.answers, *chosen.everyday, *chosen.spellings}


def test_only_the_guesses_take_words_or_spellings_from_the_dictionary():
    forms = {"valué", "cañón", "ábaco", "débil"}
    labels = Labels(**NO_LABELS | {"included": {"ábaco"}})
    chosen = choose(LANGUAGES["es"], Dictionary(forms, forms, set()), {"value": 1e-5, "débil": 1e-5}, labels)
    assert chosen.guesses == ["abaco", "cañon", "debil", "value"]
    assert chosen.answers == sorted(chosen.everyday) == ["abaco", "debil", "value"]
    assert chosen.spellings == {"abaco": "ábaco", "debil": "débil"}


def test_a_mistyped_label_stops_the_build():
    with pytest.raises(LookupError, match=r"es\.toml labels words that are not accepted: pedor"):
        choose_spanish(offensive={"pedor"})


@each_language
def test_every_answer_has_a_short_plain_meaning_that_does_not_give_it_away(code):
    meanings = dict(line.split("\t") for line in lines(code, "definitions-5.tsv"))
    assert list(meanings) == lines(code, "answers-5.txt")
    offensive = words(code, "offensive")
    for word, meaning in meanings.items():
        used = folded(code, re.findall(r"\w+", meaning))
        assert len(meaning) <= 80 and len(used) > 1 and not re.search(r"[*_`|<>@]|\.$", meaning), word
        assert not any(each.startswith(word) for each in used) and not used & offensive, word
