from io import BytesIO

import pytest
from PIL import Image

from tests.wordle.render.looking import Bracketed, margin
from wordle.advice import TurnReview
from wordle.catalogue import Catalogue
from wordle.render._drawing import BLUE, GOLD, LEAF, ORANGE, SLATE
from wordle.render.charts import draw_distribution, draw_review


def opened(png):
    return Image.open(BytesIO(png), formats=["PNG"])


def areas(png):
    """How many pixels each colour covers."""
    return {colour: pixels for pixels, colour in opened(png).getcolors(1 << 16)}


def turn(skill, luck, word="crane"):
    return TurnReview(word, 10, 2, skill, luck, None, True)


@pytest.mark.parametrize(
    "series",
    [
        {"Daily": [0] * 6},
        {"Daily": [0] * 6, "Channel games": [100_000] * 9},
        {"Daily": [1] * 9, "A title much too long for half of a chart": [1, 100_000, 99_999, 42_000, 35_000, 0]},
    ],
)
def test_a_distribution_stays_inside_its_picture(series):
    assert margin(opened(draw_distribution(series))) >= 20


def test_bars_are_in_proportion_and_the_longest_stands_out():
    pixels = areas(draw_distribution({"Daily": [0, 0, 4, 8, 0, 0]}))
    assert pixels[SLATE] / pixels[LEAF] == pytest.approx(0.5, abs=0.02)


def test_no_wins_draw_no_bars_and_a_single_win_still_shows():
    assert not {LEAF, SLATE} & areas(draw_distribution({"Daily": [0] * 6})).keys()
    assert areas(draw_distribution({"Daily": [1, 0, 100_000, 0, 0, 0]}))[SLATE] > 100


@pytest.mark.parametrize("turns", [[turn(0, 0, "lilt")], [turn(100, 100, "w" * 8), turn(1, None)] * 4 + [turn(1, 1)]])
def test_a_review_stays_inside_its_picture(turns):
    assert margin(opened(draw_review(turns))) >= 20


def test_skill_and_luck_share_one_scale():
    pixels = areas(draw_review([turn(100, 25)]))
    assert pixels[GOLD] / pixels[LEAF] == pytest.approx(0.25, abs=0.02)


def test_no_luck_is_not_drawn_as_bad_luck():
    unrated = draw_review([turn(100, None)])
    assert GOLD not in areas(unrated)
    assert unrated != draw_review([turn(100, 0)])


def test_turns_are_labelled_by_word():
    assert draw_review([turn(50, 50, "crane")]) != draw_review([turn(50, 50, "nacre")])


def test_contrast_uses_orange_and_blue():
    accents = {LEAF, GOLD, ORANGE, BLUE}
    assert accents & areas(draw_review([turn(80, 60)], contrast=True)).keys() == {ORANGE, BLUE}
    assert accents & areas(draw_distribution({"Daily": [0, 1, 2, 0, 0, 0]}, contrast=True)).keys() == {ORANGE}


def test_long_translations_stay_inside_the_picture():
    wordy = Catalogue("de", Bracketed(" und so weiter" * 2))
    assert margin(opened(draw_review([turn(50, None)], wordy))) >= 20
    assert margin(opened(draw_distribution({"Daily": [0, 1, 2], "Races": [0, 0, 0]}, wordy))) >= 20


def test_a_review_has_the_languages_capitals():
    turkish = [draw_review([turn(50, 50, word)], language="tr") for word in ("kadın", "kadin")]
    assert turkish[0] == draw_review([turn(50, 50, "kadin")]) != turkish[1]


@pytest.mark.parametrize("skills", [[0], [100] * 30, [0] * 30])
def test_skills_stay_inside_their_picture(skills):
    assert margin(opened(draw_distribution({"Daily": [1] * 6}, skills=skills))) >= 20


def test_columns_of_skill_are_in_proportion():
    half, full = (areas(draw_distribution({"Daily": [0] * 6}, skills=[skill]))[LEAF] for skill in (50, 100))
    assert half / full == pytest.approx(0.5, abs=0.02)
