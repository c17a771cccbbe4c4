"""The three kinds of hint, as text. They are given a position, never a secret."""

from bot.service import hint
from bot.service.hint import Hint
from bot.store.records import StoredGame
from bot.ui.card import Button, Card, note
from bot.ui.refusals import refusal_card
from bot.ui.text import lines, small
from wordle.advice import Advice
from wordle.catalogue import Catalogue, later
from wordle.game import Position
from wordle.hinting import most_telling, telling_letters
from wordle.render.advice import outlook, prospects, reason

_SHOWN_WORDS = 10
_SHOWN_LETTERS = 5
_LABELS = {"words": later("Words"), "letters": later("Letters"), "best": later("Best move")}


def hint_button(stored: StoredGame, say: Catalogue) -> Button:
    return Button(say("Hint"), f"hint:{stored.id}:words")


def hint_card(given: Hint, say: Catalogue) -> Card:
    position = given.position
    if given.advice:
        blocks = _best(position, given.advice, say)
    else:
        tell = _letters if given.kind == "letters" else _words
        several = position.rules.boards > 1
        blocks = [
            (f"{say('Board {number}', number=board + 1)}: " if several else "") + tell(position, left, say)
            for board, left in given.words_left.items()
        ]
    cost = say("Each hint costs a point.") if given.costs_a_point else say("The board counts the hints taken.")
    blocks[0] = lines(f"### {say('Hint for guess {turn}', turn=len(position.guesses) + 1)}", blocks[0])
    blocks[-1] = lines(blocks[-1], small(cost))
    others = [
        Button(say(label), f"hint:{given.game_id}:{kind}") for kind, label in _LABELS.items() if kind != given.kind
    ]
    return Card(blocks, others)


def _words(position: Position, left: tuple[str, ...], say: Catalogue) -> str:
    best = most_telling(left)[:_SHOWN_WORDS]
    lead = say.plural("**{count} word** still fits.", "**{count} words** still fit.", len(left))
    return lines(lead, "  ".join(f"||{position.rules.capitals(word)}||" for word in best))


def _letters(position: Position, left: tuple[str, ...], say: Catalogue) -> str:
    # A letter that every candidate has tells none apart, and would spell out the answer.
    useful = [item for item in telling_letters(position, left) if item[1] < len(left)][:_SHOWN_LETTERS]
    if not useful:
        return say("No untried letter needs testing.")
    found = (say("**{letter}** is in {words}", letter=position.rules.capitals(letter), words=n) for letter, n in useful)
    return lines(say("The letters most worth testing:"), *found)


def _best(position: Position, advice: Advice, say: Catalogue) -> list[str]:
    capitals = position.rules.capitals
    play = say("Play ||{word}||.", word=capitals(advice.word))
    blocks = [f"{play} {reason(advice, position)}", outlook(advice, position)]
    if everyday := advice.everyday:
        other = say("That word is obscure. The best everyday word is ||{word}||.", word=capitals(everyday.word))
        blocks.append(f"{other} {prospects(everyday, position)}")
    return blocks


@refusal_card.register
def _(refusal: hint.HintsOff, say: Catalogue) -> Card:
    return note(say("Hints are turned off for this game."))


@refusal_card.register
def _(refusal: hint.TooManyHints, say: Catalogue) -> Card:
    return note(
        say.plural(
            "This game has had its {count} hint. Time to guess!",
            "This game has had its {count} hints. Time to guess!",
            hint.MOST_HINTS,
        )
    )


@refusal_card.register
def _(refusal: hint.NothingToHint, say: Catalogue) -> Card:
    return note(say("No word in this server's list fits the board, so I have nothing to offer. No hint was counted."))
