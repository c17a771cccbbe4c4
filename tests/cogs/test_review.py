import gettext
import re

import pytest

from bot.store import schema
from tests.cogs.days import rows
from tests.cogs.test_hints import ATCH, begin
from tests.world import speaking
from wordle.catalogue import Catalogue

OUND = ("bound", "found", "mound", "pound", "round", "sound", "hound")
TRAPPED = " ".join(OUND[:6])


class Longer(gettext.NullTranslations):
    def __init__(self, times):
        super().__init__()
        self.times = times

    def gettext(self, message):
        return message + "x" * int(len(message) * (self.times - 1))

    def ngettext(self, one, several, count):
        return self.gettext(several)


async def test_each_turn_is_rated_and_explained(start):
    world = await begin(start, "batch", ATCH, ["blimp", "fuzzy"])
    assert "no finished game" in await world.alice.slash("review")
    await world.alice.guess("fuzzy")
    await world.bob.guess("blimp")
    end = await world.alice.guess("batch")
    review = await world.bob.slash("review")
    assert review.private and review.files and "FUZZY" in review.alt
    summary, first, second, third, _ = review.blocks
    assert "Won in 3 guesses" in summary
    assert "FUZZY** ⬛⬛⬛⬛⬛\n-# Alice · Skill 0" in first and "none of the 6 possible words" in first
    assert "**BLIMP** was stronger. It leaves at most" in first
    assert "Bob" in second and "Skill 100" in second and "Left: **BATCH**" in second and "stronger" not in second
    assert "Solved" in third
    await world.alice.slash("wordle start")
    assert (await world.admin.click(end, "review")).text == review.text


async def test_a_game_given_up_gets_no_verdict_and_a_lucky_win_is_credited(start):
    world = await begin(start, "batch", ATCH, ["blimp", "fuzzy"])
    await world.alice.guess("blimp")
    summary = (await world.alice.click(await world.alice.slash("wordle giveup"), "review")).blocks[0]
    assert "Given up after 1 guess. The word was **BATCH**." in summary and not re.search("Skill|play", summary)
    won = (await world.alice.slash("review", words="fuzzy catch")).blocks
    assert "Won in 2" in won[0] and "Solved!" in won[2]
    assert "That paid off, though **BLIMP** is better in the long run. It leaves at most" in won[2]


async def test_a_game_played_elsewhere_names_its_trap(start):
    world = await start(*OUND, guesses=["bumph", "gluts", "frump", "farms", "swamp"])
    review = await world.alice.in_dm().slash("review", words=TRAPPED, answer="Hound")
    assert "The word was **HOUND**" in review and "The **\\_OUND** trap caught you" in review
    assert re.search(r"\*\*(FARMS|SWAMP)\*\* tests", review.text) and "Rated against our list of" in review
    assert not await rows(world, schema.games)


async def test_a_game_may_be_typed_as_a_sentence_or_with_its_colours(start):
    world = await start("light", "fight", guesses=["crane", "moist"])
    plain = await world.alice.slash("review", words="crane moist light")
    assert "Won in 3" in plain and "last word" not in plain
    for words in ("crane, moist and light", "crane ⬛⬛⬛⬛⬛ moist ⬛⬛🟨⬛🟩 light 🟩🟩🟩🟩🟩"):
        assert (await world.alice.slash("review", words=words)).text == plain.text
    unfinished = await world.alice.slash("review", words="crane ⬛⬛⬛⬛⬛ moist ⬛⬛🟨⬛🟩", answer="fight")
    assert "Not solved after 2 guesses. The word was **FIGHT**." in unfinished


async def test_six_words_with_no_answer_may_be_a_loss(start):
    world = await start(*OUND, guesses=[])
    assumed = await world.alice.slash("review", words=TRAPPED)
    assert assumed.blocks[0].splitlines()[1].startswith("We took the last word, SOUND, as the answer. If you lost")
    assert "last word" not in await world.alice.slash("review", words=TRAPPED, answer="sound")
    green = await world.alice.slash("review", words=" ⬛🟩🟩🟩🟩 ".join(TRAPPED.split()) + " 🟩🟩🟩🟩🟩")
    assert "Won in 6" in green and "last word" not in green


async def test_an_opener_gets_the_same_figure_and_advice_in_every_review(start):
    world = await start(*OUND, *ATCH, guesses=["bumph", "farms", "fuzzy"])
    reviews = [await world.alice.slash("review", words=words) for words in ("fuzzy hound", "fuzzy bumph farms match")]
    first, second = (re.findall(r"Skill \d+|.* stronger.*", review.blocks[1]) for review in reviews)
    assert first == second and len(first) == 2


async def test_a_guess_is_not_blamed_for_what_the_stronger_word_does_too(start):
    world = await start(
        "taste", "waste", "paste", "haste", "baste", guesses=["crane", "bulky", "moist", "whelp", "whips"]
    )
    review = await world.alice.slash("review", words="crane bulky moist whelp taste")
    assert "**WHIPS** was stronger" in review.blocks[2] and "ignored" not in review.blocks[2]
    assert "It ignored a clue" in await world.alice.slash("review", words="whelp bulky haste")


async def test_a_good_opener_gets_no_advice(start):
    world = await begin(start, "abide")
    await world.alice.guess("crane", "abide")
    opener = (await world.alice.slash("review")).blocks[1]
    assert re.search(r"Skill (about )?9\d", opener) and "stronger" not in opener


async def test_a_quick_win_out_of_many_words_was_luck(start):
    world = await start(*OUND, *ATCH, guesses=["blimp", "fuzzy"])
    summary, turn, _ = (await world.alice.slash("review", words="hound")).blocks
    assert summary.endswith("\nWon in 1 guess. That was pure luck!") and "paid off" not in turn


async def test_no_word_is_called_the_only_one_while_one_that_is_never_suggested_fits(start):
    world = await start("ditch", "plumb")
    assert "only word" in await world.alice.slash("review", words="plume plumy plums plump plumb")
    review = await world.alice.slash("review", words="witch pitch hitch fitch aitch ditch", answer="ditch")
    assert "Solved!" in review and "only word" not in review and "BITCH" not in review


async def test_a_review_that_was_cut_short_says_so(start, busy_once):
    world = await start(*ATCH, guesses=["blimp"])
    review = await world.alice.slash("review", words="catch match patch")
    assert "cut short. Ask again" in review.blocks[0] and "was stronger" not in review
    again = await world.alice.slash("review", words="catch match patch")
    assert "cut short" not in again and "Skill about" not in again


async def test_bad_input_is_refused_with_its_cause(world):
    for options, cause in [
        ({"answer": "abide"}, "Give the words"),
        ({"words": "crane moister"}, "Word 2 must have as many letters"),
        ({"words": "crane @everyone"}, "Word 2 must be in letters only"),
        ({"words": "crane", "answer": "zzzzq"}, "The answer ZZZZQ is not in the word list"),
        ({"words": "crane ⬛⬛⬛⬛⬛ moist ⬛⬛🟨⬛🟩"}, "the answer is missing. Give it in the `answer` option"),
        ({"words": "crane ⬛⬛⬛⬛⬛ moist ⬛⬛🟨⬛🟩", "answer": "abide"}, "The colours of row 1 do not match"),
        ({"words": "crane " * 200}, "too long"),
    ]:
        refusal = await world.alice.slash("review", **options)
        assert refusal.private and cause in refusal


@pytest.mark.slow
async def test_the_longest_review_fits_one_message_and_names_a_solved_board(start):
    answers = ["absolute", "birthday", "chemical", "daughter", "elephant", "festival", "graceful", "hospital"]
    misses = [f"{letter * 7}q" for letter in "jkmwxzyv"]
    world = await start(*answers, guesses=misses)
    await world.alice.slash("wordle start", length=8, boards=4)
    for number, word in enumerate(misses):
        await world.join(f"{number}{'*' * 31}").guess(word)
    (game,) = await rows(world, schema.games)
    await world.alice.guess(game.secrets.split()[2])
    assert "Words left: " in await world.alice.slash("review")
    for times in (1.4, 2, 3):
        with speaking(Catalogue("de", Longer(times))):
            review = await world.alice.slash("review")
        assert len(review.text) <= 4000 + len(review.blocks) and "Board 3: Solved!" in review
    await world.alice.slash("style", display="text")
    assert "Board 1: From 8 words to" in await world.alice.slash("review")
