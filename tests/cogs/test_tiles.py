"""Boards of lettered tiles, and guessing on a phone."""

import re

import pytest

from bot.service.wordlists import WordLists
from bot.store import schema
from bot.ui.tiles import every_tile
from tests.cogs.days import configure, play, posts, rows, tick
from tests.tour.race import guess, updated
from tests.world import parts

TILE = re.compile(r"<:(\w+):\d+>")
SQUARE = re.compile("[🟩🟨⬛🟧🟦]")
MISSES = ("crane", "moist", "bulky", "fight", "dwarf", "vixen", "jumpy", "glyph")


def tile_lines(text):
    """Each line of tiles as its letters and its colours, such as ("CRANE", "bbybg")."""
    found = ([name.split("_") for name in TILE.findall(line)] for line in text.splitlines())
    return [tuple(map("".join, zip(*line, strict=True))) for line in found if line]


@pytest.fixture
async def world(world):
    world.add_tiles()
    return world


async def test_a_board_is_tiles_above_a_keyboard_in_either_set_of_colours(world):
    assert len(tile_lines((await world.alice.slash("wordle start")).text)) == 4
    board = await world.alice.guess("crane")
    assert tile_lines(board.text) == [
        ("CRANE", "bbybg"),
        ("QWERTYUIOP", "kkgxkkkkkk"),
        ("ASDFGHJKL", "ykkkkkkkk"),
        ("ZXCVBNM", "kkxkkxk"),
    ]
    assert not SQUARE.search(board.text) and "Ruled out" not in board

    await world.bob.slash("style", display="contrast")
    assert tile_lines((await world.bob.guess("abide")).text) == [("CRANE", "bbubo"), ("ABIDE", "ooooo")]
    await world.bob.slash("style", display="text")
    assert not TILE.search((await world.bob.slash("wordle board")).text)


async def test_another_language_has_its_own_keyboard(world):
    await world.alice.slash("wordle start", language="ru")
    keyboard = TILE.findall((await world.alice.guess("слово")).text)[5:]
    assert "".join(every_tile()[name][1] for name in keyboard) == "ЙЦУКЕНГШЩЗХЪФЫВАПРОЛДЖЭЯЧСМИТЬБЮ"


async def test_without_any_one_of_its_tiles_a_board_is_all_squares(start):
    world = await start("abide", "ñandú")
    world.add_tiles()
    await world.alice.slash("wordle start")
    board = await world.alice.guess("crane")  # no tile is an ú
    assert SQUARE.search(board.text) and not TILE.search(board.text)

    world.bot.tiles.know({name: id_ for name, id_ in world.bot.tiles.ids.items() if name != "Q_x"})
    await world.alice.in_dm().slash("wordle start", language="it")
    assert not TILE.search((await world.alice.in_dm().guess("gatto")).text)


async def test_tiles_are_wherever_letters_may_be_seen_and_nowhere_else(world):
    await configure(world, channel=world.channel)
    won = await play(world.alice, "crane", "abide")
    for shown in (
        await world.alice.click(won, "review"),
        await world.alice.slash("solve", rows="crane:bbybg"),
        await world.alice.slash("wordle help"),
    ):
        assert ("CRANE", "bbybg") in tile_lines(shown.text) and not SQUARE.search(shown.text)

    posted = await world.bob.slash("race")
    racing = await guess(world.bob, await world.bob.click(posted, "race"), "crane")
    assert ("CRANE", "bbybg") in tile_lines(racing.text) and racing.text.startswith("### Race") and "<t:" in racing.text
    public = [await world.alice.click(won, "share"), await updated(world, posted)]
    await tick(world, "2026-03-05T09:00Z")
    assert not [shown for shown in (*public, *posts(world.channel)) if TILE.search(shown.text)]


@pytest.mark.parametrize("has_tiles", [True, False])
async def test_four_boards_sit_side_by_side_and_fit_at_every_turn(start, has_tiles):
    world = await start("abide", "those", "dread", "cynic")
    if has_tiles:
        world.add_tiles()
    await world.alice.slash("wordle start", boards=4)
    for turn, word in enumerate(MISSES, 1):
        board = await world.alice.guess(word)
        paired = [line for line in board.text.splitlines() if len(TILE.findall(line) or SQUARE.findall(line)) == 10]
        assert len(paired) >= 2 * turn and board.text.count("\n") < 26 and len(board.text) <= 4000
        assert bool(TILE.search(board.text)) != bool(SQUARE.search(board.text)) and not board.files
        assert max(len(TILE.findall(block)) for block in board.blocks) <= 100
        assert bool(TILE.search(board.text)) == (has_tiles and turn <= 6)
        if turn < 9:
            form = (await world.alice.click(board, "guess")).modal
            assert max(len(TILE.findall(part.get("content", ""))) for part in form["components"]) <= 100


@pytest.mark.parametrize(
    ("language", "misses"), [("en", MISSES[:5]), ("ru", ("слово", "книга", "ветер", "дождь", "школа"))]
)
async def test_four_boards_keep_their_tiles_while_they_can_be_won(world, language, misses):
    world.bot.word_lists = WordLists()
    await world.alice.slash("wordle start", boards=4, language=language)
    (game,) = await rows(world, schema.games)
    secrets = game.secrets.split()
    for word in (*(miss for miss in misses if miss not in secrets), *secrets):
        board = await world.alice.guess(word)
        assert TILE.search(board.text) and not SQUARE.search(board.text)
        assert "won in" in board or "Not tried" in board or "_k:" in board.text
    assert "won in" in board


@pytest.mark.parametrize("is_given_up", [False, True])
async def test_four_boards_that_were_not_solved_keep_their_rows_as_does_their_review(start, is_given_up):
    world = await start("abide", "those", "dread", "cynic")
    await world.alice.slash("wordle start", boards=4)
    await world.alice.guess(*MISSES)
    ended = await (world.alice.slash("wordle giveup") if is_given_up else world.alice.guess("plant"))
    review = await world.alice.slash("review")
    for shown in (ended, review):
        assert len(SQUARE.findall(shown.text)) == 20 * (8 if is_given_up else 9)
        assert "Board 3 on the left, board 4 on the right" in shown and "In place" not in shown
    assert "Words left: 1, 1, 1, 1" in review and review.text.count("stronger") == 3


async def test_four_unsolved_russian_boards_turn_to_squares_at_the_seventh_guess(world):
    world.bot.word_lists = WordLists()
    await world.alice.slash("wordle start", boards=4, language="ru")
    (game,) = await rows(world, schema.games)
    words = ("слово", "книга", "ветер", "дождь", "школа", "город", "место", "время", "земля", "народ", "право")
    misses = [word for word in words if word not in game.secrets]
    assert TILE.search((await world.alice.guess(*misses[:6])).text)
    assert not TILE.search((await world.alice.guess(misses[6])).text)


async def test_the_board_that_wins_shows_every_word_played(start):
    world = await start("abide", "those")
    world.add_tiles()
    await world.alice.slash("wordle start", boards=2)
    won = await world.alice.guess("crane", "abide", "moist", "those")
    review = await world.alice.slash("review")
    for shown in (won, review):
        assert [word for word, _ in tile_lines(shown.text)] == ["ABIDE", "CRANE", "ABIDE", "MOIST", "THOSE"]
    assert re.search("Words left: (✓, 1|1, ✓)", review.text)


async def test_the_form_of_several_boards_has_its_box_above_their_rows(start):
    world = await start("abide", "those", "dread", "cynic")
    world.add_tiles()
    await world.alice.slash("wordle start", boards=4)
    board = await world.alice.guess("abide", "crane")
    name, box, *below = (await world.alice.click(board, "guess")).modal["components"]
    assert "\n" not in name["content"] and box["label"] == "Your 5-letter word" and len(below) <= 3
    assert len(tile_lines("\n".join(part["content"] for part in below))) == 1 + 2 + 2 + 3


async def test_a_shared_board_explains_the_colours_of_a_players_contrast_style(world):
    await world.alice.slash("wordle start")
    assert "Your style is now **High contrast**" in await world.bob.slash("style", display="contrast")
    assert "**Default style:** Coloured tiles" in await world.admin.slash("wordle-admin rules")
    assert "Orange is the right place" in await world.bob.guess("crane")
    assert "right place" not in await world.alice.guess("moist")
    assert "right place" not in await play(world.bob, "crane")


async def test_four_boards_of_five_letters_stay_text_when_one_is_solved(start):
    world = await start("abide", "those", "dread", "cynic")
    await world.alice.slash("wordle start", boards=4)
    board = await world.alice.guess("abide", "moist", "bulky", "fight", "dwarf", "vixen", "jumpy", "glyph")
    assert not board.files and "1 turn left" in board


async def test_four_boards_of_long_words_become_a_picture_once_they_outgrow_a_phone(start):
    world = await start("elephant", "mountain", "hospital", "sandwich")
    world.add_tiles()
    await world.alice.slash("wordle start", boards=4)
    assert not (await world.alice.guess("absolute")).files
    assert (await world.alice.guess("birthday", "children", "daughter", "exercise")).files


async def test_the_form_shows_the_rows_and_names_its_game(world):
    form = await world.alice.click(await play(world.alice, "crane"), "guess")
    above = "\n".join(part["content"] for part in parts(form.modal["components"]) if part["type"] == 10)
    assert "Daily #1" in above and tile_lines(above)[0] == ("CRANE", "bbybg")


async def test_a_refused_guess_can_be_tried_again_in_its_own_game(world):
    await world.alice.slash("wordle start")
    refusals = [await world.alice.guess("xqzzy"), await play(world.bob, "xqzzy")]
    refusals.append(await guess(world.admin, await world.admin.click(await world.admin.slash("race"), "race"), "xq"))
    for refusal, title in zip(refusals, ("### Wordle", "### Daily", "### Race"), strict=True):
        assert list(refusal.labels.values()) == ["Try again"]
        board = await refusal.player.submit(await refusal.player.click(refusal, refusal.buttons[0]), "crane")
        assert title in board and "5 turns left" in board


@pytest.mark.parametrize("in_daily", [False, True])
async def test_a_word_that_lacks_only_its_special_letters_is_offered(world, in_daily):
    await world.admin.slash("wordle-admin rules", language="tr")
    if not in_daily:
        await world.alice.slash("wordle start")
    refusal = await (play(world.alice, "cicek") if in_daily else world.alice.guess("cicek"))
    assert "Did you mean ÇİÇEK?" in refusal and list(refusal.labels.values()) == ["Play ÇİÇEK", "Try again"]
    assert all(custom_id.isascii() and "cicek" not in custom_id for custom_id in refusal.labels)
    board = await world.alice.click(refusal, refusal.buttons[0])
    assert [every_tile()[name][1] for name in TILE.findall(board.text)[:5]] == list("ÇİÇEK")


async def test_commands_that_a_message_names_can_be_tapped(world):
    shown = await world.alice.slash("wordle help")
    assert re.findall(r"</([\w ]+):\d+>", shown.raw) == ["wordle start", "guess", "hint", "daily"]
    assert "`/review words:`" in (await world.alice.slash("review")).raw
