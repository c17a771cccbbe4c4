from concurrent.futures import ThreadPoolExecutor
from io import BytesIO
from itertools import combinations, pairwise
from random import Random
from string import ascii_lowercase

import pytest
from PIL import Image

from tests.wordle.render.looking import margin
from wordle.feedback import Row
from wordle.game import Game, Position, Rules
from wordle.language import LANGUAGES
from wordle.lexicon import LENGTHS
from wordle.render._drawing import CHARCOAL, GOLD, LEAF
from wordle.render._keyboard import key_rows
from wordle.render._tiles import TileLook, blank, tile
from wordle.render.picture import draw_board

RUSSIAN = "абвгдеёжзийклмнопрстуфхцчшщъыьэюя"


def drawn(position, alphabet=ascii_lowercase):
    return Image.open(BytesIO(draw_board(position, alphabet)), formats=["PNG"]).convert("RGB")


def full_game(rules):
    rng = Random(0)
    words = tuple("".join(rng.choices(ascii_lowercase, k=rules.length)) for _ in range(rules.boards + rules.turns))
    return Game(rules, words[: rules.boards], words[rules.boards :]).position


def crane(*colours):
    return Position(Rules(boards=len(colours)), tuple((Row("crane", each),) for each in colours))


def in_grey(look, letter=""):
    image = blank((40, 40))
    image.paste(tile(look, image.size, LANGUAGES["en"].capitals(letter)))
    return image.convert("L")


@pytest.mark.parametrize("boards", [1, 2, 4])
@pytest.mark.parametrize("length", LENGTHS)
def test_every_variant_fits_its_picture_and_is_not_tall(length, boards):
    image = drawn(full_game(Rules(length=length, boards=boards)))
    assert margin(image) >= 16
    assert image.height <= 1.2 * image.width


def first_row_fills(image):
    through_first_row = [image.getpixel((x, 32)) for x in range(image.width)]
    return [after for before, after in pairwise(through_first_row) if before != after in (LEAF, GOLD, CHARCOAL)]


def test_tiles_show_their_colours_in_order():
    assert first_row_fills(drawn(crane("gbyyg"))) == [LEAF, CHARCOAL, GOLD, GOLD, LEAF]


def test_a_right_to_left_word_is_drawn_from_the_right():
    image = drawn(Position(Rules(), ((Row("מלכימ", "gbyyb"),),)))
    assert first_row_fills(image) == [CHARCOAL, GOLD, GOLD, CHARCOAL, LEAF]


def test_tiles_have_the_languages_capitals():
    def top_row(word, language):
        return drawn(Position(Rules(language=language), ((Row(word, "bbbbb"),),))).crop((0, 0, 640, 100)).tobytes()

    assert top_row("kadın", "tr") == top_row("kadin", "en") != top_row("kadin", "tr")


def test_the_picture_keeps_its_size_as_the_game_goes_on():
    games = [Game(Rules(), ("abide",), ("crane", "abide")[:played]) for played in range(3)]
    assert len({drawn(game.position).size for game in games}) == 1


@pytest.mark.parametrize(
    "looks",
    [
        (TileLook.PLACED, TileLook.ELSEWHERE, TileLook.ABSENT),
        (TileLook.PLACED_MARK, TileLook.ELSEWHERE_MARK, TileLook.ABSENT_MARK),
        (TileLook.PLACED, TileLook.ELSEWHERE, TileLook.UNTRIED_KEY, TileLook.SPENT),
    ],
)
def test_states_differ_in_lightness(looks):
    assert all(abs(a - b) >= 30 for a, b in combinations([in_grey(look).getpixel((20, 20)) for look in looks], 2))


def test_states_differ_in_shape():
    centre, corner, edge = (20, 20), (3, 3), (20, 0)
    placed, elsewhere, absent = map(in_grey, (TileLook.PLACED, TileLook.ELSEWHERE, TileLook.ABSENT))
    assert placed.getpixel(edge) > placed.getpixel(centre) + 60
    assert elsewhere.getpixel(corner) < absent.getpixel(corner)
    assert absent.getpixel(corner) == absent.getpixel(edge) == absent.getpixel(centre)


def test_each_letter_has_its_own_smooth_glyph():
    letters = ascii_lowercase + "äöüñßéжя"
    tiles = [in_grey(TileLook.ABSENT, letter) for letter in letters]
    assert len({image.tobytes() for image in tiles}) == len(letters)
    assert len(in_grey(TileLook.ABSENT, "o").getcolors()) > len(in_grey(TileLook.ABSENT).getcolors()) + 5


@pytest.mark.parametrize("boards", [2, 4])
def test_keys_show_which_board_has_a_letter(boards):
    keyboards = set()
    for colours in ("gbbbb", "ybbbb"):
        for board in range(boards):
            image = drawn(crane(*(colours if index == board else "bbbbb" for index in range(boards))))
            keyboards.add(image.crop((0, image.height - 200, image.width, image.height)).convert("L").tobytes())
    assert len(keyboards) == 2 * boards


def test_a_latin_alphabet_gets_qwerty_and_its_further_letters():
    assert key_rows("abc", ()) == ["qwertyuiop", "asdfghjkl", "zxcvbnm"]
    assert key_rows(ascii_lowercase + "öñ", ())[2] == "zxcvbnmñö"
    assert key_rows(ascii_lowercase + "àâçèéê", ())[2:] == ["zxcvbnm", "àâçèéê"]


@pytest.mark.parametrize("code", LANGUAGES)
def test_a_language_gets_its_own_keyboard_inside_the_picture(code):
    language = LANGUAGES[code]
    assert key_rows(language.letters, (), code) == list(language.keyboard)
    assert margin(drawn(Position(Rules(language=code), ((),)), language.letters)) >= 16


def test_further_letters_are_in_reading_order():
    assert key_rows("βαάγ", ()) == ["αάβγ"]
    assert key_rows("אבג", ()) == ["גבא"]


def test_another_alphabet_gets_its_own_letters():
    assert sorted("".join(key_rows(RUSSIAN, ()))) == sorted(RUSSIAN)
    position = Game(Rules(), ("книга",), ("щенок",)).position
    assert drawn(position, RUSSIAN).size == drawn(crane("bbbbb")).size


def test_a_huge_alphabet_is_cut_short_but_keeps_the_letters_tried():
    alphabet = "".join(map(chr, range(0x4E00, 0x5E00)))
    rows = key_rows(alphabet, alphabet[-1])
    assert len(rows) == 5
    assert alphabet[-1] in rows[-1]


def test_threads_draw_the_same_pictures():
    positions = [full_game(Rules(length=length, boards=4)) for length in LENGTHS]
    tile.cache_clear()
    with ThreadPoolExecutor(4) as pool:
        together = list(pool.map(draw_board, positions, [ascii_lowercase] * len(positions)))
    tile.cache_clear()
    assert together == [draw_board(position, ascii_lowercase) for position in positions]
