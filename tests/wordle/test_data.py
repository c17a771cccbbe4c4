"""The shipped word lists, read as plain files."""

import re
from pathlib import Path

import pytest

DATA = Path(__file__).parents[2] / "wordle" / "data" / "en"
LENGTHS = range(4, 9)
BARRED_FILES = ("offensive.txt", "unsuitable.txt")
ENDINGS = ("", "s", "es", "ed", "en", "ing", "er", "est", "y", "ly", "al", "ful", "less", "ness", "ment", "ion", "able")

each_length = pytest.mark.parametrize("length", LENGTHS)


def lines(name: str) -> list[str]:
    text = (DATA / name).read_bytes().decode("utf-8")
    assert text.endswith("\n")
    return text[:-1].split("\n")


def of_any_length(kind: str) -> set[str]:
    return {word for length in LENGTHS for word in lines(f"{kind}-{length}.txt")}


def barred() -> set[str]:
    return {word for name in BARRED_FILES for word in lines(name)}


def definitions(length: int) -> dict[str, str]:
    return dict(line.split("\t") for line in lines(f"definitions-{length}.tsv"))


@each_length
@pytest.mark.parametrize("kind", ["guesses", "answers", "everyday", "likely"])
def test_a_list_holds_distinct_plain_words_of_its_length(kind: str, length: int) -> None:
    words = lines(f"{kind}-{length}.txt")
    assert [word for word in words if not re.fullmatch(f"[a-z]{{{length}}}", word)] == []
    assert len(set(words)) == len(words)


@pytest.mark.parametrize(
    "name", [*BARRED_FILES, *(f"{kind}-{length}.txt" for kind in ("guesses", "answers") for length in LENGTHS)]
)
def test_a_list_is_sorted(name: str) -> None:
    assert lines(name) == sorted(set(lines(name)))


@each_length
def test_answers_are_everyday_words_and_those_are_accepted(length: int) -> None:
    answers, everyday, guesses = (set(lines(f"{kind}-{length}.txt")) for kind in ("answers", "everyday", "guesses"))
    assert answers < everyday < guesses
    assert 1000 <= len(answers) <= 2500


@each_length
def test_likely_words_hold_the_answers_and_are_accepted(length: int) -> None:
    answers, likely, guesses = (set(lines(f"{kind}-{length}.txt")) for kind in ("answers", "likely", "guesses"))
    assert answers < likely < guesses
    assert len(likely) <= 5000


def test_likely_words_include_irregular_forms_but_not_regular_ones() -> None:
    likely = set(lines("likely-5.txt"))
    assert {"women", "geese", "tried", "safer", "queso"} <= likely
    assert likely.isdisjoint({"tests", "boxes", "added", "qajaq"})


@pytest.mark.parametrize("name", ["everyday-5.txt", "likely-5.txt"])
def test_a_list_comes_commonest_first(name: str) -> None:
    words = ["about", "house", "crane", "cynic"]
    assert sorted(words, key=lines(name).index) == words


def test_newer_words_are_accepted() -> None:
    words = {"janky", "queso", "mochi", "hella", "laggy", "wifi", "sudoku", "matcha", "upvoted", "kombucha"}
    words |= {"judgy", "padel", "jollof", "ensuite", "slushie", "glovebox"}
    assert words <= of_any_length("guesses") - barred()


def test_offensive_and_unsuitable_words_are_accepted_and_nothing_more() -> None:
    assert barred() <= of_any_length("guesses")
    assert barred().isdisjoint(of_any_length("answers") | of_any_length("everyday") | of_any_length("likely"))


def test_obscure_and_inflected_offensive_words_are_listed() -> None:
    words = {"fuck", "sluts", "whore", "squaw", "dagos", "lubra", "gypped", "bitches", "assholes"}
    words |= {"coloreds", "queers", "midget", "cripple", "bullshat", "shag", "thots", "dumbass"}
    assert words <= set(lines("offensive.txt"))


def test_unsuitable_words_are_listed_but_not_as_offensive() -> None:
    words = {"kinky", "grope", "groping", "bondage", "dammit", "morons", "wench", "jews", "queer", "lynched", "satanic"}
    assert words <= set(lines("unsuitable.txt")) - set(lines("offensive.txt"))


def test_plain_words_and_those_with_a_side_sense_stay_likely() -> None:
    assert {"death", "knife", "screw", "abort", "booty", "tumor", "fetus", "breast"} <= of_any_length("likely")


def test_harmless_lookalikes_are_not_barred() -> None:
    words = {"spices", "swanky", "cocky", "grape", "title", "assess", "cockpit", "raccoon", "lesbian"}
    words |= {"heroines", "bustier", "sextet", "damning"}
    assert words <= of_any_length("guesses") - barred()


@pytest.mark.parametrize(
    "words",
    [
        pytest.param("cats tests boxes cities windows", id="plurals"),
        pytest.param("geese cacti women teeth fungi algae mice children", id="irregular plurals"),
        pytest.param("used added tried kneed walked stopped", id="-ed forms"),
        pytest.param("acing making running thinking", id="-ing forms"),
        pytest.param("baser bigger fastest", id="comparatives"),
        pytest.param("john harry japan google charlie hector carter mike tony", id="names"),
        pytest.param("saith spake neath hath cecum caput salet", id="archaic or obscure"),
        pytest.param("slave lynch murder suicide genocide", id="distressing"),
    ],
)
def test_unfair_words_are_accepted_but_never_answers(words: str) -> None:
    assert set(words.split()) <= of_any_length("guesses") - of_any_length("answers")


@pytest.mark.parametrize(
    "words",
    [
        pytest.param("crane abide those dread essay cynic slate stair house naive shape candy", id="in examples"),
        pytest.param("batch catch hatch latch match patch", id="one letter apart"),
        pytest.param("news speed bring chaos glass sacred morning hundred building", id="only look inflected"),
    ],
)
def test_ordinary_words_are_answers(words: str) -> None:
    assert set(words.split()) <= of_any_length("answers")


@each_length
def test_every_answer_has_one_definition(length: int) -> None:
    assert [line.split("\t")[0] for line in lines(f"definitions-{length}.tsv")] == lines(f"answers-{length}.txt")


@each_length
def test_definitions_are_short_plain_and_clean(length: int) -> None:
    unclean = barred()
    for word, gloss in definitions(length).items():
        assert re.fullmatch(r"[ -~]{2,80}", gloss), word
        assert not re.search(r'["`*_|~@<>]|^ |[ ,;:]$', gloss), word  # examples, markdown, mentions or a ragged end
        assert gloss.count("(") == gloss.count(")"), word
        assert unclean.isdisjoint(re.findall("[a-z]+", gloss)), word


def roots(word: str) -> set[str]:
    """The word and what is left without an ending, less a last e, i, y or doubled letter: "runny" gives "run"."""
    stems = {word.removesuffix(ending) for ending in ENDINGS} | {word.removeprefix("un"), word.removeprefix("re")}
    trimmed = {re.sub(r"(?<=...)[eiy]$|(?<=(.))\1$", "", stem) for stem in stems if len(stem) >= 3}
    return trimmed - {"the", "for", "and"}


@each_length
def test_a_definition_does_not_give_its_word_away(length: int) -> None:
    giveaways = [
        (word, used)
        for word, gloss in definitions(length).items()
        for used in re.findall("[a-z]+", gloss.lower())
        if word in used or (used[:3] in word and roots(word) & roots(used))
    ]
    assert giveaways == []


@pytest.mark.parametrize(
    ("word", "phrase"),
    [
        ("crane", "bird"),
        ("chess", "board game"),
        ("piano", "instrument"),
        ("music", "sounds"),
        ("phone", "calling"),
        ("banana", "fruit"),
        ("bunny", "a rabbit"),
        ("nerd", "loves learning"),
        ("foamy", "bubbles"),
        ("clever", "quick to learn"),
        ("verbally", "spoken words"),
        ("potter", "clay"),
    ],
)
def test_a_definition_gives_the_familiar_sense(word: str, phrase: str) -> None:
    assert phrase in definitions(len(word))[word]


@pytest.mark.parametrize("source", ["scowl", "word-list", "wordfreq", "wordnet"])
def test_each_source_has_its_notice(source: str) -> None:
    assert (DATA.parent / "licenses" / f"{source}.txt").stat().st_size > 0
