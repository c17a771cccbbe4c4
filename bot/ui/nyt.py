"""What counting a message did. The message is never repeated, because it may give the answer away."""

from collections.abc import Mapping, Sequence

from bot.service.nyt import Counted, NobodysResult, NotYourResult
from bot.store.nyt import NytResult
from bot.ui.card import GREEN, GREY, Card, note
from bot.ui.refusals import refusal_card
from bot.ui.text import lines, player, small, storable
from wordle.catalogue import Catalogue, later
from wordle.render.shares import explain_no_result
from wordle.shares import NotAResult, day_of_puzzle

SCORING = later("Self-reported results of the New York Times' Wordle. A win earns 7 points less its guesses.")

# With names of this length, these keep the longest reply within Discord's limit.
_LONGEST_NAME, _SHOWN_RESULTS, _SHOWN_UNMATCHED = 18, 12, 25


def counted_card(puzzle: int, counted: Counted, say: Catalogue) -> Card:
    heading = f"### Wordle {say.number(puzzle)} · {say.day(day_of_puzzle(puzzle))}"
    groups = (
        (later("**Counted:** {results}"), counted.added),
        (later("**Corrected:** {results}"), counted.corrected),
        (later("**Already counted:** {results}"), counted.already_there),
    )
    done = [say(sentence, results=_scores(results, counted.names, say)) for sentence, results in groups if results]
    if counted.disagreed:
        rule = say("A player has one result for each puzzle: the first that they shared, or else the summary's.")
        done.append(small(rule))
    if counted.opted_out:
        done.append(
            say.plural(
                "{count} player was left out, having erased their data. Only they can start the counting again.",
                "{count} players were left out, having erased their data. Only they can start the counting again.",
                counted.opted_out,
            )
        )
    where = small(say("See the standings with `/leaderboard game:nyt`."))
    accent = GREEN if counted.added or counted.corrected else GREY
    return Card([lines(heading, *done), _unmatched(counted.unmatched, say), where], accent=accent)


def _scores(results: Sequence[NytResult], names: Mapping[int, str], say: Catalogue) -> str:
    def score(result: NytResult) -> str:
        name = names.get(result.player_id)
        who = player(name, say, _LONGEST_NAME) if name else f"<@{result.player_id}>"
        return f"{who}\N{NO-BREAK SPACE}`{result.guesses or 'X'}/6`"

    return _some_of([score(result) for result in results], _SHOWN_RESULTS, say)


def _unmatched(names: Sequence[str], say: Catalogue) -> str:
    if not names:
        return ""
    shown = _some_of([player(storable(name), say, _LONGEST_NAME) for name in names], _SHOWN_UNMATCHED, say)
    advice = say(
        "A name must belong to exactly one player whom I know. Once they have played `/daily` or counted a result "
        "of their own, count this summary again."
    )
    return lines(say("**Names that I could not match:** {names}", names=shown), small(advice))


def _some_of(items: Sequence[str], most: int, say: Catalogue) -> str:
    shown = ", ".join(items[:most])
    if len(items) <= most:
        return shown
    return say.plural("{words} and {count} more", "{words} and {count} more", len(items) - most, words=shown)


@refusal_card.register
def _(error: NotAResult, say: Catalogue) -> Card:
    return note(explain_no_result(error, say))


@refusal_card.register
def _(refusal: NotYourResult, say: Catalogue) -> Card:
    return note(
        say("You can count your own results. Someone else's, or a summary, needs the Manage Server permission.")
    )


@refusal_card.register
def _(refusal: NobodysResult, say: Catalogue) -> Card:
    return note(say("An app posted that, and I can't tell whose result it is. Count the player's own message."))
