"""An admin's card of one player's results."""

from discord import ButtonStyle

from bot.service.moderation import PlayerResults, ResultGone, Shown
from bot.ui import actions
from bot.ui.card import BLURPLE, ORANGE, Button, Card, Item
from bot.ui.leaderboard import count_points
from bot.ui.refusals import word_refusals
from bot.ui.text import lines, player, small
from wordle.catalogue import Catalogue, translatable


def results_card(found: PlayerResults, say: Catalogue) -> Card:
    name = player(found.name, say) if found.name else f"<@{found.player_id}>"
    about = [f"### {say('Results of {name}', name=name)}"]
    if found.excluded:
        about.append(say("**Excluded** from this server's rankings. They can still play."))
    if found.results:
        about.append(small(say("**Void** stops one result from counting.")))
    else:
        about.append(say("They have no daily, race or New York Times results here."))
    if not found.excluded:
        about.append(small(say("**Exclude** keeps the player out of all rankings. You can undo it.")))
    items = [Item(_described(shown, say), _void_button(found, shown, say)) for shown in found.results]
    return Card([lines(*about)], _buttons(found, say), ORANGE if found.excluded else BLURPLE, items=items)


def _described(shown: Shown, say: Catalogue) -> str:
    result, day, number, points = shown.entry
    guesses = say.plural("{count} guess", "{count} guesses", result.guesses or 0)
    score = [guesses if result.solved else say("Not solved")]
    words = ", ".join(shown.words or ())
    if result.source == "daily":
        title = say("Daily #{number}", number=number)
        score += [say.plural("{count} hint", "{count} hints", result.hints)] if result.hints else []
        words = say("Words hidden until you can no longer play it") if shown.words is None else words
    elif result.source == "race":
        title = say("Race")
        if result.solved and len(shown.words or ()) > 1:
            score.insert(0, say.plural("{count} word", "{count} words", result.solved))
    else:
        title, words = f"Wordle {say.number(number or 0)}", say("New York Times")
    # Translators: said of a result that an admin has stopped from counting.
    score.append(f"**{say('Voided')}**" if result.voided else count_points(points, say))
    return lines(f"**{title}** · {say.day(day)}", " · ".join(score), small(words))


def _void_button(found: PlayerResults, shown: Shown, say: Catalogue) -> Button:
    result = shown.entry.result
    which = found.player_id, found.page, result.source, shown.key
    if result.voided:
        # Translators: a button that makes a voided result count again.
        return Button(say("Restore"), actions.VoidResult(*which, "undo"), ButtonStyle.primary)
    # Translators: a button that stops a result from counting; a verb.
    return Button(say("Void"), actions.VoidResult(*which))


def _buttons(found: PlayerResults, say: Catalogue) -> list[Button]:
    player_id, page = found.player_id, found.page
    # Translators: a button that keeps a player out of the rankings.
    offered = [Button(say("Exclude"), actions.ExcludePlayer(player_id, page), ButtonStyle.danger)]
    if found.excluded:
        # Translators: a button that lets an excluded player back into the rankings.
        offered = [Button(say("Include"), actions.ExcludePlayer(player_id, page, "undo"), ButtonStyle.primary)]
    if page:
        # Translators: a button that shows newer results.
        offered.append(Button(say("Newer"), actions.ListResults(player_id, page - 1)))
    if found.has_older:
        # Translators: a button that shows older results.
        offered.append(Button(say("Older"), actions.ListResults(player_id, page + 1)))
    return offered


word_refusals(
    {ResultGone: translatable("That result is no longer stored. Use `/wordle-admin results` to see what is left.")}
)
