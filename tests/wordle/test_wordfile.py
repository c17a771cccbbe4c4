import json
import pickle
import unicodedata
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.cli.game_options import WordSource
from wordle.catalogue import ENGLISH
from wordle.errors import BadFile
from wordle.file_errors import BadWordFile, FileProblem
from wordle.lexicon import Lexicon
from wordle.render.refusals import explain
from wordle.render.wordfile import describe_upload, explain_upload
from wordle.wordfile import parse_words, read_text, read_words

WORDS = ("crane", "slate", "abide", "civic")
CLEAN = "\n".join(WORDS) + "\n"
COUNTED = "crane,1200\nslate,31\nabide,4\ncivic,9\n"


@pytest.fixture
def saved(tmp_path):
    def save(content):
        path = tmp_path / "list.txt"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return save


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_encodings_and_line_ends_read_as_the_clean_file(saved, encoding, newline):
    path = saved(CLEAN.replace("\n", newline).encode(encoding))
    assert read_text(path, 1000) == CLEAN
    assert read_words(path).words == WORDS


@pytest.mark.parametrize(
    "text",
    [
        CLEAN.upper(),
        CLEAN.title(),
        "\n\ncrane\n\n slate \ncrane\nabide\ncivic",
        "# chosen words\ncrane # first\nslate\nabide\ncivic\n",
        "crane,slate,abide,civic",
        "crane; slate;\nabide; civic",
        "crane\tslate\tabide\tcivic",
        "crane slate abide\ncivic",
        "crane slate\nabide\ncivic",
        '"crane", "slate", "abide", "civic"',
        "['crane', 'slate',\n 'abide', 'civic']",
        "1. crane\n2. slate\n3. abide\n4. civic",
        "- crane\n- slate\n- abide\n- civic",
        "ｃｒａｎｅ\nslate\nabide\ncivic",
        json.dumps(WORDS),
        json.dumps(WORDS, indent=2),
        f"```json\n{json.dumps(WORDS)}\n```",
        json.dumps({"title": "mine", "words": WORDS}),
        json.dumps(dict.fromkeys(WORDS, 1)),
        json.dumps([{"word": word, "kind": "noun"} for word in WORDS]),
        COUNTED,
        COUNTED.replace(",", " "),
        COUNTED.replace(",", ":"),
        "crane\t1.2e-05\nslate\t0.3\nabide\t1,200\ncivic\t5%",
        "word,count\n" + COUNTED,
        "entry,tally\n" + COUNTED,
        "sep=,\nword,count\n" + COUNTED,
        "Monthly report,\n,\nword,count\n" + COUNTED,
        "word,count\ncrane,none\nslate,31\nabide,4\ncivic,9\n",
        "rank;word;kind\n1;crane;noun\n2;slate;noun\n3;abide;verb\n4;civic;other",
        "word\n" + CLEAN,
        "Five letter words\n" + CLEAN,
        "FIVE LETTER WORDS\n=====\n" + CLEAN.upper(),
        "Five letter words\ncrane, slate, abide, civic",
        "Five letter words\ncrane slate\nabide civic",
        "valid words\n" + CLEAN,
        "some things that people like\n" + CLEAN,
        "Favourites:\n" + CLEAN,
        "answer\n" + CLEAN,
        "4\n\tThis file is free to copy\ncrane/SM\nslate/SMDG po:noun\nabide\ncivic\tpo:adj\nParis/M\n",
        'export const answers: string[] = [\n  "crane", // it\'s "first"\n  "slate", "abide", "civic",\n];',
        "import os\nWORDS = ('crane', 'slate', 'abide', 'civic')\nprint(os.environ['HOME'])",
        'String[] words = {"crane", "slate", "abide", "civi\\u0063"};',
        "{'crane': 12, 'slate': 3, 'abide': 1, 'civic': 1}",
        "// chosen words\n" + json.dumps([{"word": word} for word in WORDS]),
        COUNTED.replace("1200", "n/a"),
        "word,kind\n" + "an,noun\n" * 60 + CLEAN.replace("\n", ",noun\n"),
        json.dumps({"data": {"words": WORDS}}),
        json.dumps({"c": ["crane"], "s": ["slate"], "a": ["abide", "civic"]}),
        json.dumps([[word, 1] for word in WORDS]),
        "\n".join(json.dumps({"word": word, "kind": "noun"}) for word in WORDS),
        "#,Name\n1,Crane\n2,Slate\n3,Abide\n4,Civic",
        'word,note\ncrane,"a bird,\nvery tall"\nslate,\nabide,stay\ncivic,town',
        "word,note\ncrane,tall, grey, bird\nslate,grey, flat, rock\nabide,stay\ncivic,town",
        "| word | kind |\n|---|---|\n" + "".join(f"| {word} | noun |\n" for word in WORDS),
        "palabra\n" + CLEAN,
        CLEAN.replace("\n", " n\n"),
        "crane, slate, abide\ncivic, crane, slate",
        json.dumps({"animals": WORDS, "ids": [1, 2], "spare": []}),
        json.dumps({"status": "good", "data": {"list": WORDS}}),
        'const words = [12, "crane", null, `slate`, "abide", undefined, "civic"];\nlet grid = [0, 0];',
        'words = [("crane", 12), ("slate", 3), ("abide", 1), ("civic", 1)]',
        "".join(f"Jun 19 2021 Day 0 {word.upper()}\n" for word in WORDS),
    ],
)
def test_layouts_read_as_the_clean_file(saved, text):
    assert read_words(saved(text)).words == WORDS


@pytest.mark.parametrize(
    "text",
    ["words, crane, slate\nabide, civic, those", "crane\nwords\nslate", "able apple banana\ncherry date lemon"],
)
def test_words_are_not_mistaken_for_a_title(saved, text):
    assert read_words(saved(text)).words == tuple(text.replace(",", "").split())


@pytest.mark.parametrize(
    "text",
    [
        "able,apple,banana / cherry,date,lemon",
        "lemon, apple, banana / cherry, date, able / melon",
        "lemon,apple,banana,date,fish,grape,kiwi,lime / cherry,pear,plum,melon,olive,onion,rice,beans",
        "able apple / cherry date / lemon orange",
        "lemon apple banana / cherry date able",
        "crane slate abide civic / those hotel banana lemon / melon olive onion beans",
    ],
)
def test_a_list_may_have_words_of_mixed_lengths_on_a_line(text):
    assert parsed(text).words == tuple(text.replace(",", " ").replace("/", "").split())


def test_a_system_dictionary_loses_names_possessives_and_numerals(saved):
    path = saved("Aaron\nNASA\nabbey\nabbey's\nant\ncivic\ncivic\nclvii\nlivid\nmimics\nx-ray\n")
    file = read_words(path)
    assert file.words == ("abbey", "civic", "livid", "mimics")
    assert file.summary(5) == (
        f"{path}: 3 words of 5 letters. Skipped as capitalised like a name: 2. Skipped as too short or too long: 2. "
        "Skipped for an apostrophe: 1. Skipped as a repeat: 1. Skipped as a Roman numeral: 1. "
        "Skipped as not all letters: 1."
    )


def test_a_clean_file_skips_nothing(saved):
    path = saved(CLEAN)
    assert read_words(path).summary() == f"{path}: 4 words of 4 to 8 letters."


@pytest.mark.parametrize("form", ["NFC", "NFD"])
def test_other_alphabets_keep_their_letters(saved, form):
    words = read_words(saved(unicodedata.normalize(form, "SEÑOR\nSCHÖN\nSCHON\n"))).words
    assert words == ("señor", "schön", "schon")
    assert Lexicon.load(5, words, words).read("Schön") == "schön"


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "no words"),
        (b"\xef\xbb\xbf \r\n", "no words"),
        (b"PK\x03\x04\x00\x00\xff", "not a text file"),
        ("señor".encode("latin-1"), "in UTF-8"),
        (b"# nothing\nan\n12345\n", "no words of 4 to 8 letters"),
        pytest.param(b"a" * 20_000_001, "in bytes, is 20,000,000", id="huge"),
        pytest.param(b"[" * 5000, "no words", id="nested"),
    ],
)
def test_a_bad_file_is_named_with_its_cause(saved, content, cause):
    path = saved(content)
    with pytest.raises(BadFile) as caught:
        read_words(path)
    assert str(path) in explain(caught.value)
    assert cause in explain(caught.value)
    assert str(pickle.loads(pickle.dumps(caught.value))) == str(caught.value)


def test_a_missing_file_and_a_folder(tmp_path):
    with pytest.raises(BadFile, match="does not exist"):
        read_words(tmp_path / "missing.txt")
    with pytest.raises(BadFile, match="cannot be read"):
        read_words(tmp_path)


def test_empty_text_is_no_error_since_settings_may_be_empty(saved):
    assert read_text(saved(""), 10) == ""


def parsed(text, **options):
    return parse_words(text.replace(" / ", "\n").encode(), "list.txt", **options)


def refusal(text, **options):
    with pytest.raises(BadWordFile) as caught:
        parsed(text, **options)
    return pickle.loads(pickle.dumps(caught.value))


@pytest.mark.parametrize(
    ("text", "columns", "column", "words"),
    [
        ("ID,Name,Type1 / 1,Zubat,Poison / 2,Lotad,Water", "ID, Name, Type1", "name", "zubat lotad"),
        ("ID,Name,Type1 / 1,Zubat,Poison / 2,Lotad,Water", "ID, Name, Type1", "2", "zubat lotad"),
        ("mot,nature / arbre,nom / finir,verbe", "mot, nature", "mot", "arbre finir"),
        ("zubat;water / lotad;water", "zubat, water", "1", "zubat lotad"),
        ("crane - tall bird / slate - grey rock", "crane, tall bird", "1", "crane slate"),
        ("crane = tall bird / banana = long fruit", "crane, tall bird", "1", "crane banana"),
        ("crane large bird / slate grey rock", "crane, large, bird", "1", "crane slate"),
        ("crane a bird / banana a long fruit", "crane, a, bird", "1", "crane banana"),
        ("lemon able / cherry date", "lemon, able", "1,2", "lemon able cherry date"),
        ("english,spanish,french / horse,caballo,cheval", "english, spanish, french", "french", "cheval"),
        ("able,apple / cherry,date", "able, apple", "1,2", "able apple cherry date"),
        ('const answers = ["abide"]; / const others = ["crane"];', "answers, others", "others", "crane"),
        ('{"answers": ["abide"], "guesses": ["crane"]}', "answers, guesses", "answers, guesses", "abide crane"),
        ('[{"name": "zubat", "type": "poison"}]', "name, type", "name", "zubat"),
    ],
)
def test_an_ambiguous_file_lists_its_columns_and_reads_the_chosen_one(text, columns, column, words):
    assert f": {ENGLISH.one_of(columns.split(', '))}? Leave only the words in the file" in str(refusal(text))
    assert "no column 'missing'" in str(refusal(text, column="missing"))
    assert parsed(text, column=column).words == tuple(words.split())


def test_a_column_may_name_the_heading_of_a_plain_list():
    assert parsed("nombre / árbol / perro", column="Nombre").words == ("árbol", "perro")
    assert parsed("árbol / perro", column="palabra").words == ("árbol", "perro")


@pytest.mark.parametrize("phrase", ["hot water", "apple juice"])
def test_a_phrase_is_skipped_and_reported(phrase):
    file = parsed(f"abide / crane / {phrase}")
    assert (file.words, file.skipped) == (("abide", "crane"), {"of more than one word": 1})


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("palabra / caballo / ventana", "palabra caballo ventana"),
        ("answer / banana / cherry", "answer banana cherry"),
        ("Answer / banana / cherry", "banana cherry"),
        ("crane,12 / word,5 / slate,3", "crane word slate"),
        ("crane,n / answer,v / slate,n", "crane answer slate"),
    ],
)
def test_a_heading_may_be_a_word(text, words):
    assert parsed(text).words == tuple(words.split())


@pytest.mark.parametrize(
    ("language", "text", "words"),
    [
        ("de", "Apfel / Tisch / essen / gehen / klein", "apfel tisch essen gehen klein"),
        ("tr", "KİTAP / BALIK / SINIF", "kitap balık sınıf"),
        ("es", "RAZÓN / RAZON / SEÑOR", "razón señor"),
    ],
)
def test_a_language_has_its_own_capitals(language, text, words):
    assert parsed(text, language=language).words == tuple(words.split())


def test_length_is_counted_in_tiles(saved):
    assert parsed("cœur / été", language="fr").kept(5) == ("cœur",)
    assert WordSource(saved("Größe"), saved("Größe"), "de").load().answers == ("grösse",)


@pytest.mark.parametrize(
    ("text", "problem", "cause"),
    [
        ("word,kind / ,noun / ,verb", FileProblem.NO_WORDS, "no words"),
        ("word,count", FileProblem.NO_WORDS, "no words"),
        ("किताब / दुनिया", FileProblem.NO_WORDS, "fit no tile: 2"),
        ("a" + "\u0301\u0316" * 60_000, FileProblem.TOO_MANY_MARKS, "one letter. The limit is 30"),
        ("\n".join(chr(0x4E00 + n) * 4 for n in range(101)), FileProblem.TOO_MANY_LETTERS, "The limit is 100"),
        ("a\n" * 2_000_001, FileProblem.TOO_MANY_LINES, "lines. The limit is 2,000,000"),
        (CLEAN, FileProblem.TOO_MANY_WORDS, "words. The limit is 3"),
        ('word,note / crane,"a bird / slate,rock', FileProblem.BROKEN_SYNTAX, "near line 2"),
        ('[{"word": "crane"}, / {"word": "slate"', FileProblem.BROKEN_SYNTAX, "near line 2"),
        ('/* a / b */ / const words = ["crane", other];', FileProblem.NOT_AN_ARRAY, "quoted words near line 3"),
        ('a = ["crane"] / b = [*a, "slate"]', FileProblem.NOT_AN_ARRAY, "quoted words near line 2"),
        ('const words = "crane slate".split(" ");', FileProblem.NOT_AN_ARRAY, "quoted words near line 1"),
        ("a\0b", FileProblem.NOT_TEXT, "not a text file"),
    ],
    ids=lambda value: getattr(value, "name", ""),
)
def test_a_refusal_names_its_cause_to_the_host_and_to_an_admin(text, problem, cause):
    error = refusal(text, most_words=3)
    assert error.problem == problem
    assert cause in str(error)
    assert cause in explain_upload(error, ENGLISH, str)


def test_an_admin_is_told_of_discords_option_in_escaped_text():
    error = refusal("@everyone,kind / zubat,poison / lotad,water")
    assert explain_upload(error, ENGLISH, "<{}>".format) == (
        "Which column or list holds the words: <@everyone> or <kind>? "
        "Add the list again, and set `column` to its name or number."
    )


def test_an_admin_sees_what_was_kept_and_skipped():
    assert describe_upload(parsed("crane / crane / crane / cat"), ENGLISH) == (
        "Kept 1 word.\nSkipped as a repeat: 2\nSkipped as too short or too long: 1"
    )


def test_foreign_answers_with_english_guesses_get_a_note(saved, capsys):
    path = saved("árbol\nperro\nqueso\n")
    WordSource(path, None).load()
    assert "the hints, are English. Set --language" in capsys.readouterr().err
    assert not read_words(path, language="es").is_foreign()
    WordSource(path, path).load()
    WordSource(saved(CLEAN), None).load()
    assert not capsys.readouterr().err


PIECES = [*'[]{}(),;:|\t\n\n""\'/#= \\', "crane", "word", "Paris", "12", '"word"', '["abide"]', "\\ud800", "\u0301"]


@settings(derandomize=True, max_examples=150, deadline=None, database=None)
@given(st.lists(st.sampled_from(PIECES), max_size=20), st.sampled_from([None, "word", "2"]))
def test_any_text_gives_playable_words_or_a_refusal(pieces, column):
    with suppress(BadWordFile):
        words = parsed("".join(pieces), column=column).words
        assert all(word.isalpha() and 4 <= len(word) <= 8 for word in words)
