import re

import pytest

from wordle.game import Game, Rules
from wordle.render import ansi


def unpainted(text):
    return re.sub(r"\x1b\[[\d;]*m", "", text)


def test_each_colour_has_its_own_paint():
    first_row = ansi.tiles(Game(Rules(), ("abide",), ("crane",)).position).splitlines()[0]
    paint = {letter: code for code, letter in re.findall(r"\[([\d;]+)m (\w)", first_row)}
    assert paint["C"] == paint["R"] == paint["N"]
    assert len({paint["C"], paint["A"], paint["E"]}) == 3


@pytest.mark.parametrize("columns", [45, 80, 120, 200])
def test_the_largest_board_fits_the_terminal(columns):
    secrets = ("absolute", "birthday", "calendar", "daughter")
    lines = unpainted(ansi.tiles(Game(Rules(length=8, boards=4), secrets, secrets[:1]).position, columns)).splitlines()
    assert len(lines) == 9
    assert len(set(map(len, lines))) == 1
    assert len(lines[0]) <= columns


def test_the_keyboard_drops_absent_letters_and_adds_the_lists_own():
    keys = unpainted(ansi.keyboard(Game(Rules(), ("abide",), ("crane",)).position, "abcñ"))
    assert [line.replace(" ", "") for line in keys.splitlines()] == ["QWE.TYUIOP", "ASDFGHJKL", "ZX.VB.MÑ"]


def test_the_turkish_keyboard_has_each_i_once():
    keys = unpainted(ansi.keyboard(Game(Rules(language="tr"), ("kadın",)).position))
    assert [line.replace(" ", "") for line in keys.splitlines()] == ["ERTYUIOPĞÜ", "ASDFGHJKLŞİ", "ZCVBNMÖÇ"]


def test_a_sharp_s_takes_one_tile():
    first_row = unpainted(ansi.tiles(Game(Rules(), ("größe",), ("größe",)).position)).splitlines()[0]
    assert first_row.split() == list("GRÖẞE")
