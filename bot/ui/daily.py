"""The daily's own messages: the private board and the shared grid."""

from discord import ButtonStyle

from bot.service.daily import AlreadyShared, DailyBoard, DailyNeedsServer, RulesAlreadyChosen, TryErased
from bot.service.daily_score import DailyScore
from bot.store.dailies import Finishers
from bot.store.moderation import KeptOut
from bot.store.records import Outcome, StoredGame, Style
from bot.ui import actions, buttons
from bot.ui.board import board_card
from bot.ui.card import Button, Card, Look, note
from bot.ui.daily_score import score_lines
from bot.ui.hint import hint_button
from bot.ui.kept_out import why_kept_out
from bot.ui.refusals import refusal_card, word_refusals
from bot.ui.text import lines, player, relative, small
from bot.ui.titles import STAR, title
from wordle.catalogue import Catalogue, translatable
from wordle.feedback import GREEN, YELLOW
from wordle.game import Difficulty, Game
from wordle.render.squares import row_squares


def daily_board(daily: DailyBoard, look: Look, score: DailyScore | None, *, is_admin: bool) -> Card:
    stored, say, above = daily.board.stored, look.private, ""
    if not (daily.is_today or stored.outcome) and stored.closes_at:
        above = say(
            "Finish this one first: it closes {when}. Today's puzzle comes next.", when=relative(stored.closes_at)
        )
    below = [] if daily.others is None else [_others(daily.others, daily.masked, daily.is_today, say)]
    below.insert(0, why_kept_out(daily.kept_out, say))
    if _is_hard(stored) and not (stored.guesses or stored.outcome):
        below.append(small(say("For normal rules, use `/daily hard:False` before your first guess.")))
    if score:
        below.insert(0, score_lines(stored, score, say))
    if daily.is_today:
        below.append(small(next_puzzle(daily.day_ends_at, say)))
    offered = _buttons(daily, say)
    if is_admin and not daily.zone_is_set:
        below.append(small(say("Days here end at midnight UTC. Press **Set up** to choose a time zone.")))
        offered.append(buttons.set_up(say))
    voided = daily.kept_out == KeptOut.VOIDED
    return board_card(daily.board, look, say, offered, above=above, below=lines(*below), voided=voided)


def next_puzzle(opens_at: int, say: Catalogue) -> str:
    # Translators: {time} reads like "19:00", and {when} like "in 3 hours".
    return say("The next puzzle opens at {time} your time, {when}.", time=f"<t:{opens_at}:t>", when=relative(opens_at))


def shared_grid(stored: StoredGame, look: Look) -> Card:
    """Public, so it holds no letter of the game."""
    rows, say = stored.game.position.boards[0], look.public
    if look.style == Style.TEXT:
        grid = [
            say(
                "Guess {turn}: {placed} placed, {elsewhere} elsewhere.",
                turn=turn,
                placed=row.colours.count(GREEN),
                elsewhere=row.colours.count(YELLOW),
            )
            for turn, row in enumerate(rows, 1)
        ]
    else:
        grid = [row_squares(row, contrast=look.style == Style.CONTRAST) for row in rows]
    text = lines(f"### {title(stored, say)}", result_line(stored, say), *grid)
    return Card([text], [buttons.play_daily(say)], public=True)


def result_line(stored: StoredGame, say: Catalogue) -> str:
    guesses = len(stored.guesses) if stored.outcome == Outcome.WON else "X"
    hints = f" · 💡 {say.plural('{count} hint', '{count} hints', stored.hints)}" if stored.hints else ""
    star = f" {STAR}" if _is_hard(stored) else ""
    return f"**{guesses}/{stored.game.rules.turns}** {player(stored.starter_name, say)}{star}{hints}"


def and_more(finishers: Finishers, say: Catalogue) -> str:
    more = finishers.total - len(finishers.best)
    return small(say.plural("and {count} more", "and {count} more", more)) if more else ""


def _is_hard(stored: StoredGame) -> bool:
    return stored.game.rules.difficulty != Difficulty.NORMAL


def _buttons(daily: DailyBoard, say: Catalogue) -> list[Button]:
    stored = daily.board.stored
    if not stored.outcome:
        hint = [hint_button(stored, say)] if daily.hints_allowed else []
        return [buttons.guess(stored.id, say), *hint]
    review = [buttons.review(stored.id, say)] if stored.guesses else []
    todays = [] if daily.is_today else [buttons.todays_daily(say)]
    practice = Button(say("Practice"), actions.ReplayMissed())
    return [Button(say("Share"), actions.Share(stored.id), ButtonStyle.success), *review, practice, *todays]


def _others(others: Finishers, masked: frozenset[str], is_today: bool, say: Catalogue) -> str:
    if not others.total:  # others may have finished all the same, and been voided, excluded or erased
        return (
            say("There are no other results yet. Open `/daily` later to see how the others played.") if is_today else ""
        )

    def words(game: Game) -> str:
        return ", ".join("•" * len(word) if word in masked else game.rules.capitals(word) for word in game.guesses)

    results = (lines(result_line(stored, say), small(words(stored.game))) for stored in others.best)
    return lines(f"**{say('Also finished')}**", *results, and_more(others, say))


@refusal_card.register
def _(refusal: TryErased, say: Catalogue) -> Card:
    erased = say("You had today's try before you erased your data.")
    return note(f"{erased} {next_puzzle(refusal.next_puzzle_at, say)}")


@refusal_card.register
def _(refusal: RulesAlreadyChosen, say: Catalogue) -> Card:
    number = refusal.stored.number
    kept = say("You have already guessed in Daily #{number}, so it keeps normal rules.", number=number)
    if _is_hard(refusal.stored):
        kept = say("You have already guessed in Daily #{number}, so it keeps hard rules.", number=number)
    text = f"{kept} {say('Choose again before your first guess in the next puzzle.')}"
    return note(lines(text, "" if refusal.stored.outcome else small(say("No turn was used."))), buttons.open_daily(say))


word_refusals(
    {
        DailyNeedsServer: translatable("The daily puzzle belongs to a server. Use `/daily` in one that has added me."),
        AlreadyShared: translatable("You have already shared this puzzle in this channel."),
    }
)
