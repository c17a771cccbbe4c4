"""The wording that only a game played elsewhere needs, since its answer may be missing from our lists."""

from collections.abc import Iterator, Sequence

from wordle.advice import Advice
from wordle.catalogue import Catalogue
from wordle.elsewhere import Fitting
from wordle.game import Game
from wordle.render.hints import HintText, Mark, all_that_fit, best_hint, spaced
from wordle.render.refusals import explain, not_known

_FEW_WORDS = 6  # among more, a word that is left out is too unlikely to be worth a sentence


def elsewhere_hint(
    fitting: Fitting, advice: Advice | None, say: Catalogue, mark: Mark = str, *, most: int = 10
) -> HintText:
    """Help with a game whose answer list is not ours. `advice` is None once that game is over."""
    position = fitting.position
    if position.won:
        return HintText((say("The game is won."),))
    paragraphs = (*unknown_guesses(fitting, say), *_what_fits(fitting, say, mark, most))
    if advice is None:
        return HintText((*paragraphs, say("No turns are left.")))
    if fitting.dead_end and advice.candidates == 1:  # it has just been named, and is not in the list
        return HintText(paragraphs)
    move = best_hint(advice, position, say, mark, others_fit=bool(fitting.others or fitting.withheld))
    assumption = say.plural(
        "This assumes that the answer is in our list of {count} word.",
        "This assumes that the answer is in our list of {count} words.",
        len(fitting.lexicon.answers),
    )
    return HintText((*paragraphs, "\n".join([*move.paragraphs, assumption])), cut_short=move.cut_short)


def unknown_guesses(fitting: Fitting, say: Catalogue) -> list[str]:
    return [not_known(fitting.position.rules.capitals(word), say) for word in fitting.unknown]


def assumed_answer(game: Game, say: Catalogue) -> str:
    """The warning for a game that `may_be_lost`."""
    return say(
        "We took the last word, {word}, as the answer. If you lost, give the real one in the `answer` option.",
        word=game.rules.capitals(game.secrets[0]),
    )


def _what_fits(fitting: Fitting, say: Catalogue, mark: Mark, most: int) -> Iterator[str]:
    rules, words = fitting.position.rules, fitting.words

    def listed(words: Sequence[str]) -> str:
        shown = spaced(words[:most], rules, mark)
        if len(words) <= most:
            return shown
        return say.plural("{words} and {count} more", "{words} and {count} more", len(words) - most, words=shown)

    if fitting.dead_end:
        yield explain(fitting.dead_end, say, language=rules.language)
    elif fitting.others or fitting.withheld:
        yield say.plural(
            "{count} likely answer fits: {words}",
            "{count} likely answers fit: {words}",
            len(words),
            words=listed(words),
        )
    else:
        yield all_that_fit(len(words), listed(words), say)
    if fitting.others:
        yield say("Other accepted words that fit: {words}", words=listed(fitting.others))
    if fitting.withheld and len(words) + len(fitting.others) <= _FEW_WORDS:
        yield say("Another accepted word fits, but it is one that we never suggest.")
