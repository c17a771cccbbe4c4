"""The review of a finished game."""

from collections.abc import Sequence
from functools import partial
from statistics import mean

from bot.store.records import Record, Style
from bot.ui.board import title
from bot.ui.card import Card, File, charted
from bot.ui.text import shown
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
    lines = [
        _turn(number, turn, move.player_name)
        for number, (turn, move) in enumerate(zip(turns, record.guesses, strict=True), 1)
    ]
    key = "-# Skill 100 is the best move. Luck 50 is what the guess could expect."
    if not all(turn.proven for turn in turns):
        key += " A turn marked (estimate) was compared with the best move found in the time allowed."
    chart = File("review.png", partial(draw_review, turns, contrast=style == Style.CONTRAST), review_alt(turns))
    return charted(Card([f"### Review: {title(record)}\n{summary}", *lines, key]), chart, style)


def _turn(number: int, turn: TurnReview, player: str | None) -> str:
    narrowed = f"{count(turn.before, 'word')}, then {f'{turn.after:,}' if turn.after else 'solved'}"
    ratings = f"Skill {turn.skill}" + ("" if turn.proven else " (estimate)")
    ratings += "" if turn.luck is None else f" · Luck {turn.luck}"
    advice = f" · **{turn.better.upper()}** was stronger" if turn.better else ""
    return f"**{number}\\. {turn.word.upper()}** by {shown(player)}: {narrowed}\n{ratings}{advice}"
