"""The review of a finished game."""

from collections.abc import Sequence
from functools import partial
from statistics import mean

from bot.service.review import NothingToReview
from bot.store.records import StoredGame, Style
from bot.ui.board import title
from bot.ui.card import Card, File, Look, note, with_chart
from bot.ui.refusals import refusal_card
from bot.ui.text import lines, player, small
from wordle.advice import TurnReview
from wordle.catalogue import Catalogue
from wordle.game import Rules
from wordle.render.charts import draw_review
from wordle.render.sentences import review_alt


def review_card(stored: StoredGame, turns: Sequence[TurnReview], look: Look) -> Card:
    say, rules = look.private, stored.game.rules
    heading = f"### {say('Review: {title}', title=title(stored, say))}"
    summary = say("Skill {skill}", skill=round(mean(turn.skill for turn in turns)))
    told = (
        _turn(number, turn, move.player_name, rules, say)
        for number, (turn, move) in enumerate(zip(turns, stored.guesses, strict=True), 1)
    )
    key = small(say("Skill 100 is the best move. Luck 50 is what the guess could expect."))
    draw = partial(draw_review, turns, say, contrast=look.style == Style.CONTRAST, language=rules.language)
    chart = File("review.png", draw, review_alt(turns, say, language=rules.language))
    return with_chart(Card([lines(heading, summary), lines(*told), key]), chart, look.style)


def _turn(number: int, turn: TurnReview, name: str | None, rules: Rules, say: Catalogue) -> str:
    narrowed = say.plural(
        "From {count} word to {after}", "From {count} words to {after}", turn.before, after=turn.after
    )
    skill = say("Skill {skill}", skill=turn.skill) if turn.proven else say("Skill about {skill}", skill=turn.skill)
    return lines(
        f"**{number}\\. {rules.capitals(turn.word)}** {player(name, say)}",
        small(narrowed if turn.after else say("Solved")),
        small(skill, "" if turn.luck is None else say("luck {luck}", luck=turn.luck)),
        small(say("**{word}** was a stronger move", word=rules.capitals(turn.better))) if turn.better else "",
    )


@refusal_card.register
def _(refusal: NothingToReview, say: Catalogue) -> Card:
    return note(say("You have no finished game here to review. Play one with `/wordle start`, then ask again."))
