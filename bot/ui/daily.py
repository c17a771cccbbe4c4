"""The daily's own messages: the private board, the shared grid and the recap."""

from dataclasses import replace

from bot.service.wordlists import WordLists
from bot.store.dailies import Daily, Finishers
from bot.store.recaps import Recap
from bot.store.records import Outcome, Record, Style
from bot.ui import buttons
from bot.ui.board import board, title
from bot.ui.card import GREEN, Card
from bot.ui.text import short_date, shown
from wordle.render._phrases import count
from wordle.render.squares import squares


def private_board(daily: Daily, style: Style, lists: WordLists, *, in_place: bool = False) -> Card:
    record, above, below = daily.record, "", ""
    offered = [button for button in buttons.of_game(record) if daily.hints_allowed or button.label != "Hint"]
    if daily.others is not None:
        below = _others(daily.others)
        if daily.is_today:
            below += f"\n-# The next puzzle opens <t:{daily.day_ends_at}:R>."
        else:
            offered.append(buttons.TODAYS_DAILY)
    elif not daily.is_today:
        above = f"Finish this one first: it closes <t:{record.closes_at}:R>. Today's puzzle comes next."
    return replace(board(record, style, lists, above=above, below=below), buttons=offered, in_place=in_place)


def shared_grid(record: Record, style: Style) -> Card:
    """Public, so it holds no letter of the game."""
    rows = record.game.position.boards[0]
    if style == Style.TEXT:
        grid = [
            f"Guess {n}: {row.colours.count('g')} placed, {row.colours.count('y')} elsewhere."
            for n, row in enumerate(rows, 1)
        ]
    else:
        grid = [squares(row.colours, contrast=style == Style.CONTRAST) for row in rows]
    heading = f"### {title(record)}\n{_result(record)}"
    return Card(["\n".join([heading, *grid])], [buttons.PLAY_DAILY], public=True)


def recap(yesterday: Recap | None) -> Card:
    """Only the word is given away: the guesses would hint at it for anyone still playing."""
    if yesterday is None:
        return Card(["### Today's daily puzzle is ready\nOne word, one try, played in private."], [buttons.PLAY_DAILY])
    word = f"The word was **{yesterday.word.upper()}**." if yesterday.word else "Someone is still playing: no spoilers."
    best, total = yesterday.finishers
    lines = [_result(record) for record in best] or [
        "Nobody finished it." if yesterday.word else "Nobody has finished yet."
    ]
    lines += [f"-# and {total - len(best):,} more"] if total > len(best) else []
    streak = f"🔥 Group streak: **{count(yesterday.streak, 'day')}**." if yesterday.streak else "Start a group streak!"
    heading = f"### Daily #{yesterday.number} · {short_date(yesterday.day)}\n{word}"
    return Card([heading, "\n".join(lines), f"{streak}\nToday's puzzle is ready."], [buttons.PLAY_DAILY], GREEN)


def _others(others: Finishers) -> str:
    if not others.total:
        return "You are the first to finish. Open `/daily` later to see how the others played."
    lines = [f"{_result(record)}\n-# {', '.join(record.game.guesses).upper()}" for record in others.best]
    more = [f"-# and {others.total - len(others.best):,} more"] if others.total > len(others.best) else []
    return "\n".join(["**Also finished**", *lines, *more])


def _result(record: Record) -> str:
    guesses = len(record.guesses) if record.outcome == Outcome.WON else "X"
    hints = f" · 💡 {count(record.hints, 'hint')}" if record.hints else ""
    return f"**{guesses}/{record.game.rules.turns}** {shown(record.starter_name)}{hints}"
