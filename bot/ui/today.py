"""Today's live results. They are public while the puzzle is open, so they show no letter."""

from bot.service.today import Results
from bot.store.records import Outcome, StoredGame, Style
from bot.ui import actions, buttons
from bot.ui.card import Button, Card
from bot.ui.text import lines, player, small
from bot.ui.titles import STAR
from wordle.catalogue import Catalogue
from wordle.feedback import GREEN
from wordle.game import Difficulty
from wordle.render.squares import row_squares

_SQUARES_A_LINE = 12  # of small print, on a phone
_EMOJI_A_BLOCK = 100  # or a client may cut it off
_LONGEST_NAME = 20
_GAP = "\N{EN SPACE}"


def today_card(results: Results, say: Catalogue) -> Card:
    """It stays in the channel, so nothing in it says "today"."""
    (best, total), blocks = results.finishers, []
    title = f"### {say('Daily #{number}', number=results.number)} · {say.day(results.day)}"
    finished = say.plural("{count} player has finished.", "{count} players have finished.", total)
    block, emoji = [title, finished if total else say("There are no results to show.")], 0
    for stored in best:
        needed = 0 if results.style == Style.TEXT else len(stored.guesses) * stored.game.rules.length + 2
        if emoji + needed > _EMOJI_A_BLOCK:
            blocks.append(lines(*block))
            block, emoji = [], 0
        block += [_score(stored, results.style, say), *_rows(stored, results.style, say)]
        emoji += needed
    blocks += [lines(*block), _others(results, say)]
    everyone = [Button(say("All results"), actions.ListScores(results.day))] if total > len(best) else []
    return Card(blocks, [buttons.play_daily(say)._replace(action=actions.OpenDaily(results.day)), *everyone])


def _score(stored: StoredGame, style: Style, say: Catalogue) -> str:
    guesses = len(stored.guesses) if stored.outcome == Outcome.WON else "X"
    score = f"**{guesses}/{stored.game.rules.turns}** {player(stored.starter_name, say, _LONGEST_NAME)}"
    is_hard = stored.game.rules.difficulty != Difficulty.NORMAL
    hints = say.plural("{count} hint", "{count} hints", stored.hints) if stored.hints else ""
    if style == Style.TEXT:
        return " · ".join(filter(None, [score, say("Hard") if is_hard else "", hints]))
    return score + (f" {STAR}" if is_hard else "") + (f" · 💡 {hints}" if hints else "")


def _rows(stored: StoredGame, style: Style, say: Catalogue) -> list[str]:
    """Side by side, since eight whole grids would fill two screens."""
    rows = stored.game.position.boards[0]
    if style == Style.TEXT:
        counts = ", ".join(str(row.colours.count(GREEN)) for row in rows)
        # Translators: {counts} reads like "0, 2, 5": how many letters of each guess were in the right place.
        return [small(say("Letters placed, guess by guess: {counts}", counts=counts))]
    drawn = [row_squares(row, contrast=style == Style.CONTRAST) for row in rows]
    across = max(_SQUARES_A_LINE // stored.game.rules.length, 1)
    return [small(_GAP.join(drawn[start : start + across])) for start in range(0, len(drawn), across)]


def _others(results: Results, say: Catalogue) -> str:
    if not results.latest:
        return ""
    names = ", ".join(player(name, say, _LONGEST_NAME) for name in results.latest)
    more = results.finishers.total - len(results.finishers.best) - len(results.latest)
    counted = small(say.plural("and {count} more", "and {count} more", more)) if more > 0 else ""
    return lines(f"**{say('Also finished')}** · {names}", counted)
