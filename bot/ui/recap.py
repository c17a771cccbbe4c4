"""The daily recap."""

from bot.service.recap import Yesterday
from bot.ui import buttons
from bot.ui.card import GREEN, Card
from bot.ui.daily import and_more, result_line
from bot.ui.text import lines
from wordle.catalogue import Catalogue


def recap_card(yesterday: Yesterday | None, say: Catalogue) -> Card:
    """Only the word is given away: the guesses would hint at it for anyone still playing."""
    ready = say("Today's puzzle is ready.")
    if yesterday is None:
        return Card([lines(f"### {ready}", say("One word, one try, played in private."))], [buttons.play_daily(say)])
    heading = f"### {say('Daily #{number}', number=yesterday.number)} · {say.day(yesterday.day)}"
    if yesterday.word:
        word, nobody = say("The word was **{word}**.", word=yesterday.word), say("Nobody finished it.")
    else:
        word, nobody = say("Someone is still playing: no spoilers."), say("Nobody has finished yet.")
    results = lines(*(result_line(stored, say) for stored in yesterday.finishers.best)) or nobody
    streak = say("Start a group streak!")
    if yesterday.streak:
        streak = "🔥 " + say.plural(
            "Group streak: **{count} day**.", "Group streak: **{count} days**.", yesterday.streak
        )
    blocks = [lines(heading, word), lines(results, and_more(yesterday.finishers, say)), lines(streak, ready)]
    return Card(blocks, [buttons.play_daily(say)], GREEN)
