"""The review of a finished game."""

from collections.abc import Sequence
from functools import partial
from statistics import mean

from bot.store.records import Record, Style
from bot.ui.board import title
from bot.ui.card import Card, File, charted
from bot.ui.text import lines, shown
from wordle.advice import TurnReview
from wordle.render._phrases import count
from wordle.render.charts import draw_review
from wordle.render.sentences import review_alt

_PRAISE = ((90, "Superb play."), (75, "Strong play."), (55, "Solid play."), (0, "A tricky one."))


def review(record: Record, turns: Sequence[TurnReview], style: Style) -> Card:
    skill = round(mean(turn.skill for turn in turns))
    luck = [turn.luck for turn in turns if turn.luck is not None]
    praise = next(words for least, words in _PRAISE if skill >= least)
    summary = f"{praise} Skill **{skill}**" + (f", luck **{round(mean(luck))}**." if luck else ".")
    told = (
        _turn(number, turn, move.player_name)
        for number, (turn, move) in enumerate(zip(turns, record.guesses, strict=True), 1)
    )
    key = "-# Skill 100 is the best move. Luck 50 is what the guess could expect."
    if not all(turn.proven for turn in turns):
        key += " “About” marks an estimate."
    chart = File("review.png", partial(draw_review, turns, contrast=style == Style.CONTRAST), review_alt(turns))
    return charted(Card([f"### Review: {title(record)}\n{summary}", lines(*told), key]), chart, style)


def _turn(number: int, turn: TurnReview, player: str | None) -> str:
    before = count(turn.before, "word")
    narrowed = f"From {before} to {turn.after:,}" if turn.after else f"Solved from {before}"
    ratings = f"Skill {'' if turn.proven else 'about '}{turn.skill}"
    ratings += "" if turn.luck is None else f" · luck {turn.luck}"
    return lines(
        f"**{number}\\. {turn.word.upper()}** {shown(player)}",
        f"-# {narrowed}",
        f"-# {ratings}",
        f"-# **{turn.better.upper()}** was a stronger move" if turn.better else "",
    )
