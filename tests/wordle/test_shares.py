import pickle
from contextlib import suppress
from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from wordle.catalogue import ENGLISH
from wordle.render.shares import explain_no_result
from wordle.shares import (
    ACTIVITY_ID,
    GroupSummary,
    NotAResult,
    Reason,
    Share,
    day_of_puzzle,
    puzzle_of_day,
    read_result,
)

TODAY = date(2026, 12, 25)  # puzzle 2,015
PLAYER = 101
SQUARES = str.maketrans("GYKWOB", "🟩🟨⬛⬜🟧🟦")
seeded = settings(derandomize=True, max_examples=60, deadline=None, database=None)


def grid(rows):
    return rows.replace(" ", "\n").translate(SQUARES)


GRID = grid("KYKKK KGGKY GGGGG")
SHARE = f"Wordle 412 3/6\n\n{GRID}"
SUMMARY = (
    "**Your group is on an 11 day streak!** 🔥 Here are yesterday's results:\n"
    "👑 2/6: <@101> @Two Words\n5/6: @Name: 7 <@102>\nX/6: <@103>"
)


def read(text, author=PLAYER, **more):
    return read_result(text, author=author, posted=TODAY, **more)


def read_one(text, author=PLAYER, **more):
    (share,) = read(text, author, **more)
    return share


def reason(text, author=PLAYER, **more):
    with pytest.raises(NotAResult) as caught:
        read(text, author, **more)
    return caught.value.reason


def test_puzzles_have_dates():
    assert day_of_puzzle(0) == date(2021, 6, 19)
    assert day_of_puzzle(1000) == date(2024, 3, 15)
    assert puzzle_of_day(TODAY) == 2015


@pytest.mark.parametrize(
    "text",
    [
        SHARE,
        SHARE.replace("\n", "\r\n"),
        SHARE.replace("\n", " "),
        SHARE.replace("\n", "\n\n"),
        SHARE.replace("⬛", "⬛\ufe0f"),
        "Wordle 412 3/6\n" + grid("WBWWW WOOWB OOOOO"),
        SHARE.replace("🟩", ":green_square:").replace("🟨", ":yellow_square:").replace("⬛", ":black_large_square:"),
        SHARE.replace("🟩", ":large_green_square: "),
        f"Close one\n{SHARE}\nsee you tomorrow",
        f"Close one! {SHARE} phew",
        f"Wordle 412 3/6 at last\n{GRID}",
        f"||{SHARE}||",
        f"```\n{SHARE}\n```",
        f"**Wordle 412 3/6**\n{GRID}",
        f"{SHARE}\nhttps://www.nytimes.com/games/wordle",
        f"{SHARE}\n\nWordleBot\nSkill 81/99\nLuck 50/99",
        f"{SHARE}\nIt was ||CRANE||",
        f"{SHARE}\n\nConnections\nPuzzle #7\n{grid('YYYY GGGG')}",
        f"> Wordle 412 1/6\n> {grid('GGGGG')}\n{SHARE}",
        f"{SHARE}\n{SHARE}",
        f"Wordle 412 3/6\n{SHARE}",
        SHARE.lower(),
        SHARE.upper(),
        f'"easy", they said\n{SHARE}\nso "easy"',
        f"I'm done :'(\n{SHARE}\nthat's the players' lot :')",
        f"Sam got “Wordle 412 1/6\n{grid('GGGGG')}”\n{SHARE}",
    ],
)
def test_a_share_as_people_paste_it(text):
    assert read_one(text) == Share(412, 3)


def test_a_celebration_and_a_player_a_day_ahead():
    assert read_one(f"Wordle 1,000 🎉 1/6\n\n{grid('GGGGG')}") == Share(1000, 1)
    assert read_one(SHARE.replace("412", "2,016")).puzzle == 2016


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("", Reason.NOTHING_FOUND),
        ("I got Wordle 412 3/6 today", Reason.NOTHING_FOUND),
        ("Wordle 412 3/6 was my best", Reason.NOTHING_FOUND),
        ("Worldle #900 3/6", Reason.NOTHING_FOUND),
        ("Scoredle 3/6", Reason.NOTHING_FOUND),
        (f"Scoredle 3/6\n{GRID}", Reason.NO_HEADER),
        (f"Star {SHARE}", Reason.NO_HEADER),
        (GRID, Reason.NO_HEADER),
        ("> " + SHARE.replace("\n", "\n> "), Reason.QUOTED),
        (f">>> look\n{SHARE}", Reason.QUOTED),
        *((f"Sam got {a}{SHARE}{b}", Reason.QUOTED) for a, b in ("“”", '""', "„“", "«»", "»«", "‘’", "''", "「」")),
        (f'Sam said "look, I\'m good\n{SHARE}\n" to me', Reason.QUOTED),
        ("'" + SHARE.replace("412", "2'015") + "'", Reason.QUOTED),
        ("Wordle 0 1/6", Reason.OLD_WITHOUT_GRID),
        ("Wordle 2,011 1/6", Reason.OLD_WITHOUT_GRID),
        ("Wordle 412 7/6", Reason.IMPOSSIBLE_SCORE),
        ("Wordle 412 0/6", Reason.IMPOSSIBLE_SCORE),
        (SHARE.replace("3/6", "2/6"), Reason.GRID_DISAGREES),
        (SHARE.replace("3/6", "X/6"), Reason.GRID_DISAGREES),
        ("Wordle 412 2/6\n" + grid("GGGGG GGGGG"), Reason.GRID_DISAGREES),
        ("Wordle 412 2/6\n" + grid("KKKK GGGGG"), Reason.GRID_DISAGREES),
        ("Wordle 412 X/6\n" + grid("KKKKK " * 7), Reason.GRID_DISAGREES),
        (SHARE.replace("412", "2,017"), Reason.FUTURE_PUZZLE),
        (f"{SHARE}\nWordle 412 1/6\n{grid('GGGGG')}", Reason.SEVERAL_RESULTS),
        (SUMMARY, Reason.COPIED_SUMMARY),
    ],
)
def test_what_is_not_a_result_whoever_asks(text, why):
    assert reason(text) == reason(text, author_asks=True) == why


def test_a_header_alone_counts_only_when_its_author_asks():
    assert reason("Wordle 2,012 3/6*") == Reason.NO_GRID
    assert read("Wordle 2,012 3/6*", author_asks=True) == [Share(2012, 3, hard=True, typed=True)]
    assert read("Wordle 0 1/6\nWordle 2,015 2/6", author_asks=True) == [Share(2015, 2, typed=True)]


@pytest.mark.parametrize("word", ["Phew", "OMG", "Day 3"])
def test_any_word_may_come_before_a_recent_puzzle(word):
    assert read(f"{word} Wordle 2,015 3/6\n{GRID}") == [Share(2015, 3)]


@pytest.mark.parametrize("between", ["\n", "\n\nand today\n", "", " ", " and "])
@pytest.mark.parametrize("line_break", ["\n", " "])
def test_two_days_in_one_message(between, line_break):
    text = f"Wordle 413 1/6\n{grid('GGGGG')}{between}{SHARE}".replace("\n", line_break)
    assert read(text) == [Share(412, 3), Share(413, 1)]


@pytest.mark.parametrize(("words", "streak"), [("an 11", 11), ("a 100", 100), ("a 1,001", 1001), ("a long", None)])
def test_a_summary_has_a_streak_and_is_likely_of_the_day_before(words, streak):
    text = SUMMARY.replace("an 11", words).replace("🔥", "🔥" * len(words)) + " @5 day streak"
    named = ("Two Words", 2), ("Name: 7", 5), ("5 day streak", None)
    assert read(text, ACTIVITY_ID) == GroupSummary(2014, ((101, 2), (102, 5), (103, None)), named, streak)


def test_names_may_hold_markdown_and_the_activitys_own_words():
    text = SUMMARY + "\n6/6: @\\_a\\*b\\_ @Tom @ home @Sam is playing @x 1/6: y"
    names = [name for name, guesses in read(text, ACTIVITY_ID).named if guesses == 6]
    assert names == ["_a*b_", "Tom @ home", "Sam is playing", "x 1/6: y"]


def test_a_name_counts_only_if_it_fits_one_player():
    named = (("Ann", 2), ("Sam", 3), ("Kim", 4), ("Kim", 5), ("Lee", 6), ("Stranger", None))
    known = {1: ["Ann", "ann_1"], 2: ["Sam"], 3: ["Sam"], 4: ["Kim"], 5: ["Lee"]}
    assert GroupSummary(9, ((5, 1),), named).match_names(known) == (
        {5: 1, 1: 2},
        ["Sam", "Kim", "Kim", "Lee", "Stranger"],
    )


def test_the_activitys_other_messages():
    assert read_one("Wordle 2015 3/6", ACTIVITY_ID) == Share(2015, 3)
    assert reason("Nobody got yesterday's Wordle... but today is a new day\n<@101>", ACTIVITY_ID) == Reason.NOBODY_WON
    for text in ("Ann was playing", "Ann is playing", "Ann and 2 others are playing"):
        assert reason(text, ACTIVITY_ID) == Reason.STILL_PLAYING


def test_each_reason_has_its_own_sentence_and_crosses_processes():
    errors = [pickle.loads(pickle.dumps(NotAResult(why))) for why in Reason]
    assert len({explain_no_result(error, ENGLISH) for error in errors}) == len(Reason)


@seeded
@given(
    share=st.builds(Share, st.integers(0, 2016), st.none() | st.integers(1, 6), st.booleans()),
    separator=st.sampled_from(["", *",.'’ \u00a0\u202f\u2009"]),
    misses=st.lists(st.text("GYK", min_size=5, max_size=5).filter("GGGGG".__ne__), min_size=6, max_size=6),
    colours=st.sampled_from(["GYK", "GYW", "OBK", "OBW"]),
    lost=st.sampled_from("Xx"),
    chat=st.text("abc 123/!\n", max_size=20),
)
def test_any_share_reads_back(share, separator, misses, colours, lost, chat):
    rows = [*misses[: share.guesses - 1], "GGGGG"] if share.guesses else misses
    number = f"{share.puzzle:,}".replace(",", separator)
    squares = grid(" ".join(rows).translate(str.maketrans("GYK", colours)))
    assert read(f"{chat}\nWordle {number} {share.guesses or lost}/6{'*' * share.hard}\n\n{squares}\n{chat}") == [share]


NAMES = st.text("aZé7:/* ", max_size=12).map(lambda name: " ".join(f"N{name}".split()))


@seeded
@given(st.lists(st.tuples(st.integers(1, 2**63 - 1) | NAMES, st.integers(1, 6)), min_size=1))
def test_any_summary_reads_back(scores):
    lines = [f"{n}/6: <@{who}>" if isinstance(who, int) else f"{n}/6: @{who}" for who, n in scores]
    summary = read("\n".join(["Here are yesterday's results:", *lines]), ACTIVITY_ID)
    assert [*summary.mentioned, *summary.named] == sorted(scores, key=lambda score: isinstance(score[0], str))


PIECES = [*SHARE.split(), *SUMMARY.split(" "), "\n", " ", "> ", "||", "9" * 5000, "٣", "Wordle 999,999 1/6"]


@seeded
@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=3)), st.sampled_from([PLAYER, ACTIVITY_ID]))
def test_any_text_gives_a_possible_result_or_a_reason(pieces, author):
    with suppress(NotAResult):
        found = read(" ".join(pieces), author, author_asks=True)
        puzzles = [found.likely_puzzle] if isinstance(found, GroupSummary) else [share.puzzle for share in found]
        assert 0 <= min(puzzles) <= max(puzzles) <= 2016
