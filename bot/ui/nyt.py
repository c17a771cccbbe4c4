"""What counting a message did. The message is never repeated, because it may give the answer away."""

from collections.abc import Sequence
from datetime import date

from bot.service.nyt_counting import NobodysResult, NothingToRemove, NotYourResult, NotYoursToRemove, Picked, Removal
from bot.service.nyt_ranking import Verdict
from bot.store.moderation import KeptOut
from bot.store.nyt import NytResult
from bot.ui import actions
from bot.ui.card import GREEN, GREY, Button, Card, note
from bot.ui.kept_out import why_kept_out
from bot.ui.refusals import refusal_card, word_refusals
from bot.ui.text import lines, player, small, storable
from wordle.catalogue import Catalogue, translatable
from wordle.render.shares import explain_no_result
from wordle.shares import NotAResult, puzzle_of_day

SCORING = translatable("Self-reported results of the New York Times' Wordle. A win earns 7 points less its guesses.")

# With names of this length, these keep the longest reply within Discord's limit.
_LONGEST_NAME, _SHOWN_RESULTS, _SHOWN_KEPT_OUT, _SHOWN_UNMATCHED = 18, 12, 2, 20
_MOST_BUTTONS = 5  # in Discord's row

_VERDICTS = {
    Verdict.ADDED: translatable("**Counted:** {results}"),
    Verdict.CORRECTED: translatable("**Corrected:** {results}"),
    Verdict.ALREADY_THERE: translatable("**Already counted:** {results}"),
    Verdict.REMOVED: translatable("**Removed by the player, who alone can count it again:** {results}"),
    Verdict.BETTER_THAN_REMOVED: translatable("**Not counted:** {results}"),
    Verdict.VOIDED: translatable("**Voided by an admin, so not counted:** {results}"),
}
_NO_BETTER = translatable("A removed result that had squares cannot be replaced by a better score.")


def counted_card(picked: Picked, say: Catalogue) -> Card:
    counted = picked.counted
    done = [
        say(sentence, results=_scores(results, verdict, picked, say))
        for verdict, sentence in _VERDICTS.items()
        if (results := counted.results.get(verdict))
    ]
    if Verdict.BETTER_THAN_REMOVED in counted.results:
        done.append(small(say(_NO_BETTER)))
    if counted.disagreed:
        rule = say("A player has one result for each puzzle: the first that they shared, or else the summary's.")
        done.append(small(rule))
    if counted.excluded:
        names = _some_of([_name(player_id, picked, say) for player_id in counted.excluded], _SHOWN_KEPT_OUT, say)
        done.append(say("**Excluded from the rankings by an admin:** {names}", names=names))
    if counted.opted_out:
        done.append(
            say.plural(
                "{count} player was left out, having erased their data. Only they can start the counting again.",
                "{count} players were left out, having erased their data. Only they can start the counting again.",
                counted.opted_out,
            )
        )
    accent = GREEN if counted.results.keys() & {Verdict.ADDED, Verdict.CORRECTED} else GREY
    blocks = [lines(_heading(picked.days, say), *done), _unmatched(counted.unmatched, say), _where(picked, say)]
    return Card(blocks, _remove_buttons(picked, say), accent)


def removed_card(removal: Removal, say: Catalogue) -> Card:
    removed, instead, is_voided = removal
    done = [_heading([removed.day], say), say("**Removed:** {score}", score=_score(removed))]
    if is_voided:
        return Card([lines(*done, why_kept_out(KeptOut.VOIDED, say))], accent=GREY)
    if instead:
        done.append(say("The summary's {score} counts in its place.", score=_score(instead)))
    advice = say("Use **Count Wordle result** on the right result, or on this one to bring it back.")
    return Card([lines(*done), lines(small(advice), "" if removed.typed else small(say(_NO_BETTER)))], accent=GREY)


def _heading(days: Sequence[date], say: Catalogue) -> str:
    if len(days) == 1:
        return f"### Wordle {_number(days[0], say)} · {say.day(days[0])}"
    return f"### Wordle {_number(days[0], say)} – {_number(days[-1], say)}"


def _number(day: date, say: Catalogue) -> str:
    return say.number(puzzle_of_day(day))


def _score(result: NytResult) -> str:
    return f"`{result.guesses or 'X'}/6`"


def _name(player_id: int, picked: Picked, say: Catalogue) -> str:
    name = picked.counted.names.get(player_id)
    return player(name, say, _LONGEST_NAME) if name else f"<@{player_id}>"


def _scores(results: Sequence[NytResult], verdict: Verdict, picked: Picked, say: Catalogue) -> str:
    def score(result: NytResult) -> str:
        who = _name(result.player_id, picked, say)
        which = f" ({_number(result.day, say)})" if len(picked.days) > 1 else ""
        return f"{who}\N{NO-BREAK SPACE}{_score(result)}{which}"

    most = _SHOWN_KEPT_OUT if verdict == Verdict.VOIDED else _SHOWN_RESULTS
    return _some_of([score(result) for result in results], most, say)


def _where(picked: Picked, say: Catalogue) -> str:
    if picked.appears_at is None:
        return small(say("See the standings with `/leaderboard game:nyt`."))
    return say(
        "Wordle {number} will appear in `/leaderboard game:nyt` when its day begins in this server: {time}.",
        number=puzzle_of_day(picked.days[-1]),
        time=f"<t:{picked.appears_at}:f>",
    )


def _remove_buttons(picked: Picked, say: Catalogue) -> list[Button]:
    def button(result: NytResult) -> Button:
        puzzle = puzzle_of_day(result.day)
        # Translators: a button that takes a player's own result off the leaderboard.
        label = say("Remove") if len(picked.days) == 1 else say("Remove {number}", number=puzzle)
        return Button(label, actions.RemoveResult(result.player_id, puzzle, result.guesses))

    return [button(result) for result in picked.removable[-_MOST_BUTTONS:]]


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


word_refusals(
    {
        NotYourResult: translatable(
            "You can count your own results. Someone else's, or a summary, needs the Manage Server permission."
        ),
        NotYoursToRemove: translatable("Only the player whose result it is can remove it."),
        NothingToRemove: translatable("That result has already been removed or replaced."),
        NobodysResult: translatable(
            "An app posted that, and I can't tell whose result it is. Count the player's own message."
        ),
    }
)
