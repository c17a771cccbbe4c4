import json
import pickle
import unicodedata

import pytest

from wordle.errors import BadFile
from wordle.lexicon import Lexicon
from wordle.render.refusals import explain
from wordle.wordfile import read_text, read_words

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


def test_a_system_dictionary_loses_names_possessives_and_numerals(saved):
    path = saved("Aaron\nNASA\nabbey\nabbey's\nant\ncivic\ncivic\nclvii\nlivid\nmimics\nx-ray\n")
    file = read_words(path)
    assert file.words == ("abbey", "civic", "livid", "mimics")
    assert file.summary(5) == (
        f"{path}: 3 words of 5 letters. Skipped 8: 2 capitalised like a name, 2 of another length, "
        "1 with an apostrophe, 1 repeated, 1 in Roman numerals, 1 not all letters."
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
        (b"", "is empty"),
        (b"\xef\xbb\xbf \r\n", "is empty"),
        (b"PK\x03\x04\x00\x00\xff", "binary"),
        ("señor".encode("latin-1"), "old encoding"),
        (b"# nothing\nan\n12345\n", "no words of 4 to 8 letters"),
        pytest.param(b"a" * 20_000_001, "size limit of 20,000,000 bytes", id="huge"),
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
