import json
import pickle
import sys
import unicodedata
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.cli.game_options import WordSource
from tests.wordle.workbooks import ods, xlsx, zipped
from wordle.errors import BadFile
from wordle.file_errors import BadWordFile, FileProblem, Skip
from wordle.lexicon import Lexicon
from wordle.render.refusals import explain
from wordle.wordfile import Doubt, Reading, parse_words, read_text, read_words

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
        "4\n\tThis file is free to copy\ncrane/SM\nslate/SMDG po:noun\nabide\ncivic\tpo:adj\n",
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
        "crane slate abide civic / those hotel banana lemon / melon olive onion beans",
    ],
)
def test_a_list_may_have_words_of_mixed_lengths_on_a_line(text):
    assert parsed(text).words == tuple(text.replace(",", " ").replace("/", "").split())


def test_only_a_dictionary_loses_its_names(saved):
    entries = "Aaron\nNASA\nabbey\nabbey's\nan\ncivic\nclvii\nmix\nx-ray\n"
    assert read_words(saved(entries)).words == ("aaron", "nasa", "abbey", "civic", "mix")
    path = saved(entries + "civic\n" * 5000)
    assert read_words(path).summary(5) == (
        f"{path}: 2 words of 5 letters. Skipped as a repeat: 5,000. Skipped as capitalised like a name: 2. "
        "Skipped as too short or too long: 2. Skipped for an apostrophe: 1. Skipped as a Roman numeral: 1. "
        "Skipped as not all letters: 1."
    )


def test_a_clean_file_skips_nothing(saved):
    path = saved(CLEAN)
    assert read_words(path).summary() == f"{path}: 4 words of 3 to 12 letters."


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
        (b"PK\x03\x04\x00\x00\xff", "not a workbook"),
        (b"\x89PNG\x00\xff", "not a text file"),
        ("señor".encode("latin-1"), "Upload the workbook itself, or save the file as “CSV UTF-8”"),
        (b"# nothing\nan\n12345\n", "no words of 3 to 12 letters"),
        pytest.param(b"a" * 20_000_001, "in bytes, is 20,000,000", id="huge"),
        pytest.param(b"[" * 5000, "no words", id="nested"),
        pytest.param(b'{"a":' * 50_000, "bracket near line 1", id="deep"),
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


def parsed(text, name="list.txt", **options):
    """As the terminal reads it."""
    with TemporaryDirectory() as folder:
        path = Path(folder, name)
        path.write_bytes(text if isinstance(text, bytes) else text.replace(" / ", "\n").encode())
        return read_words(path, **options)


def previewed(text, **reading):
    return parse_words(text.replace(" / ", "\n").encode(), "list.txt", reading=Reading(**reading))


def refusal(text, **options):
    with pytest.raises(BadFile) as caught:
        parsed(text, **options)
    return pickle.loads(pickle.dumps(caught.value))


ALBUMS = '[{"album":"Harbor","songs":["Tides","Gulls"]},{"album":"Meadow","songs":["Clover","Larks"]}]'
SHOWS = '{"shows":{"Moon Patrol":{"cast":["Astra","Boris"]},"Deep Reef":{"cast":["Coral","Nemor"]}}}'


@pytest.mark.parametrize(
    ("text", "columns", "column", "words"),
    [
        ("ID,Name,Type1 / 1,Zubat,Poison / 2,Lotad,Water", "ID Name Type1", "name", "zubat lotad"),
        ("ID,Name,Type1 / 1,Zubat,Poison / 2,Lotad,Water", "ID Name Type1", "2", "zubat lotad"),
        ("mot,nature / arbre,nom / finir,verbe", "1 2 all", "mot", "arbre finir"),
        ("gato,cat / perro,hound / queso,cheese", "1 2 all", "1", "gato perro queso"),
        ("perro,hound / queso,bread", "1 2 all", "2", "hound bread"),
        ("apple, banana, cherry / grape, lemon, fig", "1 2 3 all", "all", "apple banana cherry grape lemon fig"),
        ("lemon apple banana / cherry date able", "1 2 all", "all", "lemon apple banana cherry date able"),
        ("crane a bird / banana a long fruit", "1 2 all", "1", "crane banana"),
        ("able,apple / cherry,date", "1 2 all", "1,2", "able apple cherry date"),
        ("| Spanish | English | / |---|---| / | gato | cat | / | perro | dog |", "Spanish English", "1", "gato perro"),
        ("- Animals /   - Tiger /   - Zebra / - Plants /   - Tulip", "1 2", "2", "tiger zebra tulip"),
        ('const easy = ["abide"]; / const others = ["crane"];', "easy others 3", "others", "crane"),
        ('{"answers": ["abide"], "guesses": ["crane"]}', "answers guesses 3", "answers, guesses", "abide crane"),
        ('{"gato": "cat", "perro": "dog"}', "1 2", "1", "gato perro"),
        ("cat - el gato / dog - el perro", "1 2", "2", "gato perro"),
        ("gato,cat,chat / perro,dog,chien / queso,cheese,", "1 2 3 all", "3", "chat chien"),
        ("| Beast | Home | / |-|-| / | tiger | jungle | / | zebra | plain |", "Beast Home", "1", "tiger zebra"),
        ("Animals: tiger, zebra / Plants: tulip, daisy", "1 2 3", "3", "tiger zebra tulip daisy"),
        ("1. apple\t\t3. grape / 2. fig\t\t4. lemon", "1 2 all", "all", "apple grape fig lemon"),
        (ALBUMS, "album songs", "songs", "tides gulls clover larks"),
    ],
)
def test_a_file_with_two_readings_names_its_columns_and_reads_the_chosen_one(text, columns, column, words):
    file = pickle.loads(pickle.dumps(previewed(text)))
    assert ([name for name, _ in file.columns], file.doubts) == (columns.split(), {Doubt.COLUMN})
    assert f"holds the words: {columns.split()[0]} (" in str(refusal(text))
    assert "no column 'missing'" in str(refusal(text, column="missing"))
    assert parsed(text, column=column).words == tuple(words.split())


@pytest.mark.parametrize(
    ("text", "name", "words"),
    [
        (SHOWS, "list.json", "astra boris coral nemor"),
        ('[["word", "count"], ["crane", 1]]', "list.json", "crane"),
        ("Name / Zubat / Lotad", "list.csv", "zubat lotad"),
        ("name / game / fame", "list.txt", "name game fame"),
        ("Unit 4 /  / Atom / Cell", "list.txt", "atom cell"),
        ("Animals /  / Tiger / Zebra", "list.txt", "tiger zebra"),
        ("Animals: / Tiger / Plants: / Tulip", "list.txt", "tiger tulip"),
        ("Unit 4: Animals, big and small / Tiger / Zebra", "list.txt", "tiger zebra"),
        ("Tiger /  / Zebra /  / Horse", "list.txt", "tiger zebra horse"),
        ("pizza / raid / lobby / Kevin / meme / FALSE", "list.txt", "pizza raid lobby kevin meme false"),
        ("English / French / German", "list.txt", "english french german"),
        ("Term,Hint,Week / Atom,a small part,1 / Total,,1", "list.csv", "atom"),
        ("hints, names, terms, word, cat, dog, owl, hen", "list.txt", "hints names terms word cat dog owl hen"),
        ("Boston / Los Angeles / Las Vegas / Miami / Denver", "list.txt", "boston miami denver"),
        ("#001 Zubat / #122 Mr. Mime / #151 Mew / # a comment", "list.txt", "zubat mew"),
        ("#2024 list / apple / grape", "list.txt", "apple grape"),
        ("Animals 🐄 / cow / sheep 🐑 / 🐖 pig / bat (animal) / hen / fox", "list.txt", "cow sheep pig bat hen fox"),
        ("кошка / молоко\u0301 / ёжик", "list.txt", "кошка молоко ёжик"),
        ("delta,river mouth,mesa,flat hill,fjord,deep inlet", "list.txt", "delta mesa fjord"),
        ("to run / to jump", "list.txt", "run jump"),
        ("Paris / The Hague / Rome", "list.txt", "paris rome"),
        ("м\u02bcята / слива / груша", "list.txt", "слива груша"),
    ],
)
def test_a_file_with_one_reading_needs_no_choice(text, name, words):
    assert parsed(text, name).words == tuple(words.split())


@pytest.mark.parametrize(
    ("text", "meanings"),
    [
        ("crane - tall, grey bird / slate – a grey rock", {"crane": "tall, grey bird", "slate": "a grey rock"}),
        ("1. **Crane**: tall bird / 2. **Slate**: grey rock", {"crane": "tall bird", "slate": "grey rock"}),
        ("delta,river mouth;mesa,flat hill;", {"delta": "river mouth", "mesa": "flat hill"}),
        ("candid (adj.) - very frank / ebb (v.) - to flow back", {"candid": "very frank", "ebb": "to flow back"}),
        (
            "magma / Hot, molten rock. /  / lava / The same outside",
            {"magma": "Hot, molten rock.", "lava": "The same outside"},
        ),
        (
            "#html:true / <b>venal</b>&nbsp;\tfor<br>sale / zeal [sound:z.mp3]\tgreat <i>energy</i>",
            {"venal": "for sale", "zeal": "great energy"},
        ),
        ("bold - the <b> tag / break - the <br> tag", {"bold": "the <b> tag", "break": "the <br> tag"}),
        ("Term,Definition / Atom,Particle / Cell,Unit", {"atom": "Particle", "cell": "Unit"}),
        ("- Brisk /   - Quick / - Dour /   - Gloomy", {"brisk": "Quick", "dour": "Gloomy"}),
        ('{"crane": "tall\\nbird", "slate": "grey rock"}', {"crane": "tall bird", "slate": "grey rock"}),
        ('const cards = [{"word":"perro","hint":"dog"}]', {"perro": "dog"}),
        ("let cards = [{word: 'perro', hint: 'dog'},]", {"perro": "dog"}),
        ('[{"word": "list", "hint": "such as [a, b, ]"},]', {"list": "such as [a, b, ]"}),
        ("list - as in pets = ['cat'] / loop - runs again", {"list": "as in pets = ['cat']", "loop": "runs again"}),
        ("word,kind,meaning / crane,noun," + "a" * 300, {"crane": "a" * 199 + "…"}),
    ],
)
def test_obvious_meanings_are_kept(text, meanings):
    file = parsed(text)
    assert (file.words, file.meanings) == (tuple(meanings), meanings)


def test_a_spreadsheets_cell_may_hold_the_sign_of_a_comment():
    text = "# music / word,meaning / sharp,the # sign / third,note #3"
    assert parsed(text, "list.csv").meanings == {"sharp": "the # sign", "third": "note #3"}


def test_a_first_word_with_an_article_is_not_dropped_as_a_heading_unasked():
    assert Doubt.HEADING in previewed("el perro,dog / la mesa,dining table / el sol,our star", column="1").doubts


def test_words_between_commas_may_be_a_meaning():
    file = parsed("brisk - quick, lively / dour - grim, stern", column="1")
    assert file.meanings == {"brisk": "quick, lively", "dour": "grim, stern"}


def test_a_category_is_a_meaning_only_if_it_is_chosen():
    text = "word,kind / crane,noun / slate,noun"
    assert previewed(text).meanings == {}
    assert previewed(text, meanings="kind").meanings == {"crane": "noun", "slate": "noun"}
    assert previewed("crane - tall bird / slate - grey rock", meanings="").reading == Reading("1", "", False)


def test_a_column_of_repeats_is_not_the_likeliest():
    file = previewed("adj,laconic / adj,venal / adj,candid / noun,zeal / verb,wane")
    assert (file.words, file.doubts) == (("laconic", "venal", "candid", "zeal", "wane"), {Doubt.COLUMN})


def test_a_workbooks_whole_number_is_shown_as_it_was_typed():
    assert parse_words(xlsx(Words=[["atom"]], last="B1"), "list.xlsx").columns[1].sample == ("1",)


def test_articles_are_dropped_from_a_vocabulary_list():
    file = parsed("el perro - dog / la mesa - table / verde - green", language="es", column="1")
    assert file.meanings == {"perro": "dog", "mesa": "table", "verde": "green"}


def test_the_terminal_plays_with_a_lists_meanings(saved):
    assert WordSource(saved("crane - a lifting machine"), None).load().meanings == {"crane": "a lifting machine"}


def test_a_doubtful_heading_is_asked_about_and_each_answer_works():
    text = "Concept,Notes / Atom,smallest part / Cell,unit of life"
    assert previewed(text).doubts == {Doubt.HEADING}
    assert "Is the first line, “Concept, Notes”, a heading? If it is, put # before it" in str(refusal(text))
    assert parsed(f"#{text}").words == parsed(text, column="concept").words == ("atom", "cell")
    assert parsed(f"word,notes / {text}").words == ("concept", "atom", "cell")
    file = previewed(text, heading=False)
    assert (file.words, file.doubts) == (("concept", "atom", "cell"), set())


def test_each_entry_is_counted_once_and_a_title_is_quoted():
    file = parsed("Grade 7 Science Vocabulary / Atom / cell wall / atom / Cell")
    assert file.words == ("atom", "cell")
    assert file.left_out_entries == (
        ("Grade 7 Science Vocabulary", Skip.TITLE),
        ("cell wall", Skip.PHRASE),
        ("atom", Skip.REPEAT),
    )
    assert "title or heading: 1 (“Grade 7 Science Vocabulary”)." in file.summary()


def test_a_column_may_name_the_heading_of_a_plain_list():
    assert parsed("nombre / árbol / perro", column="Nombre").words == ("árbol", "perro")
    assert parsed("árbol / perro", column="palabra").words == ("árbol", "perro")


def test_a_workbook_gives_its_words_and_meanings():
    rows = [["Week 1", ""], ["Word", "Meaning"], ["atom", "a particle"], [False, "not true"]]
    for data in (xlsx(Words=rows, Empty=[]), ods(rows)):
        assert parsed(data, "list.bin").meanings == {"atom": "a particle", "false": "not true"}


def test_a_workbook_with_two_sheets_asks_which():
    data = xlsx(Easy=[["Word"], ["atom"]], Hard=[["Word"], ["enzyme"]])
    assert "1: Easy Word (atom) or 2: Hard Word (enzyme)?" in str(refusal(data))
    assert parsed(data, column="2").words == ("enzyme",)


def test_words_from_several_sheets_keep_their_order_and_their_own_meanings():
    head = ["Word", "Meaning"]
    data = xlsx(Easy=[head, ["atom", "particle"], ["cell", "unit"]], Hard=[head, ["enzyme", "catalyst"]])
    for column in ("word", "1,3"):
        file = parsed(data, column=column)
        assert list(file.meanings.items()) == [("atom", "particle"), ("cell", "unit"), ("enzyme", "catalyst")]
        assert file.skipped == {Skip.TITLE: 2}
    assert parse_words(data, "list.xlsx", reading=Reading("1,3", "2")).meanings == {"atom": "particle", "cell": "unit"}


def test_a_damaged_workbook_is_not_called_too_large():
    data = xlsx(Words=[["atom"]])
    newer_zip = data.replace(b"PK\x01\x02\x14\x03\x14", b"PK\x01\x02\x14\x03\x7f")
    assert refusal(newer_zip).problem == FileProblem.NOT_A_WORKBOOK


def test_a_small_workbook_that_unpacks_to_a_large_one_is_refused():
    assert refusal(xlsx(Long=[["a" * 20_000_000]])).problem == FileProblem.LARGE_WORKBOOK


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux enforces the limit on memory")
@pytest.mark.parametrize("last", ["XFD1048576", "CV900000", "Z400000"])
def test_a_workbook_with_a_far_off_cell_is_refused(last):
    assert refusal(xlsx(Far=[["atom"], ["cell"]], last=last)).problem == FileProblem.LARGE_WORKBOOK


def test_two_megabytes_of_escaped_quotes_are_refused():
    assert refusal('\\"' * 1_000_000).problem == FileProblem.NO_WORDS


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
        ("a" + "\u0301\u0316" * 60_000, FileProblem.NO_WORDS, "no words"),
        ("\n".join(chr(0x4E00 + n) * 4 for n in range(101)), FileProblem.TOO_MANY_LETTERS, "The limit is 100"),
        ("a\n" * 2_000_001, FileProblem.TOO_MANY_LINES, "lines. The limit is 2,000,000"),
        (("a," * 200 + "1\n") * 2, FileProblem.TOO_MANY_COLUMNS, "The limit is 200"),
        ('word,note / crane,"a bird / slate,rock', FileProblem.BROKEN_SYNTAX, "near line 2"),
        ('[{"word": "crane"}, / {"word": "slate"', FileProblem.BROKEN_SYNTAX, "near line 2"),
        ('/* a / b */ / const words = ["crane", other];', FileProblem.NOT_AN_ARRAY, "quoted words near line 3"),
        ('a = ["crane"] / b = [*a, "slate"]', FileProblem.NOT_AN_ARRAY, "quoted words near line 2"),
        ('const words = "crane slate".split(" ");', FileProblem.NOT_AN_ARRAY, "quoted words near line 1"),
        ("{\\rtf1\\ansi apple\\ / grape}", FileProblem.DOCUMENT, "Save it as plain text"),
        (zipped({"word/document.xml": "apple"}), FileProblem.DOCUMENT, "such as Word"),
        ("%PDF-1.4 / stream / endobj", FileProblem.DOCUMENT, "PDF"),
        ("#apple / #grape", FileProblem.ONLY_COMMENTS, "marks a comment"),
        ("a\0b", FileProblem.NOT_TEXT, "not a text file"),
    ],
    ids=lambda value: getattr(value, "name", ""),
)
def test_a_refusal_names_its_cause(text, problem, cause):
    error = refusal(text)
    assert error.problem == problem
    assert cause in str(error)


def test_an_upload_has_its_own_limit_on_words():
    with pytest.raises(BadWordFile, match="The limit is 3"):
        parse_words(CLEAN.encode(), "list.txt", most_words=3)


def test_foreign_answers_with_english_guesses_get_a_note(saved, capsys):
    path = saved("árbol\nperro\nqueso\n")
    WordSource(path, None).load()
    assert "the hints, are English. Set --language" in capsys.readouterr().err
    WordSource(path, None, "es").load()
    WordSource(path, path).load()
    WordSource(saved(CLEAN), None).load()
    assert not capsys.readouterr().err


PIECES = [*'[]{}(),;:|\t\n\n""\'/#= \\', "crane", "word", "Paris", "12", '"word"', '["abide"]', "\\ud800", "\u0301"]


@settings(derandomize=True, max_examples=150, deadline=None, database=None)
@given(st.lists(st.sampled_from(PIECES), max_size=20), st.sampled_from([None, "word", "2"]))
def test_any_text_gives_playable_words_or_a_refusal(pieces, column):
    with suppress(BadFile):
        words = parsed("".join(pieces), column=column).words
        assert all(word.isalpha() and 3 <= len(word) <= 12 for word in words)
