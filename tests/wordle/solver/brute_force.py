"""Small random games, and their best moves found by trying everything with the plain engine."""

from functools import cache
from itertools import product
from random import Random

from wordle.errors import IllegalGuess
from wordle.feedback import Row, candidates, score
from wordle.game import Game, Position, Rules
from wordle.lexicon import Lexicon

_score = cache(score)


def random_lexicon(rng, answers, others, length=4):
    """Words that differ in few places, so that traps and repeated letters are common."""
    alphabet = "abcdefghijklmn"[: rng.randint(5, 14)]
    stems = ["".join(rng.choices(alphabet, k=length)) for _ in range(rng.randint(1, 3))]
    words = {}
    while len(words) < answers + others:
        letters = list(rng.choice(stems))
        for place in rng.sample(range(length), rng.choice([1, 1, 1, 2, length])):
            letters[place] = rng.choice(alphabet)
        words["".join(letters)] = None
    return Lexicon.load(length, list(words)[:answers], words)


@cache
def random_game(seed, answers, others, turns, length=4, **rules):
    """A lexicon and a position with so many turns left. Most of its rows are padding that tells nothing."""
    rng = Random(seed)
    lexicon = random_lexicon(rng, answers, others, length)
    rules = Rules(length=length, **rules)
    secrets = tuple(rng.sample(lexicon.answers, rules.boards))
    guesses = [letter * length for letter in "stuvwxyz"[: rules.turns - turns]]
    if guesses and rng.random() < 0.4:
        guesses[-1] = rng.choice(sorted(lexicon.guesses - set(secrets)))
    return lexicon, Game(rules, secrets, tuple(guesses)).position


def playable(position, words):
    return frozenset(word for word in words if _is_legal(position, word))


def _is_legal(position, word):
    try:
        position.check(word)
    except IllegalGuess:
        return False
    return True


@cache
def classic_costs(position, lexicon):
    """For each first move: the games lost, then the guesses in the games won."""

    @cache
    def allows(row, guess):
        return guess == row.word or _is_legal(Position(position.rules, ((row,),)), guess)

    @cache
    def best(words, guesses, turns):
        useful = (guess for guess in guesses if len({_score(guess, word) for word in words}) > 1)
        return min(cost(guess, words, guesses, turns) for guess in useful)

    def after(row, words, guesses, turns):
        if turns == 0:
            return len(words), 0
        if turns == 1 or len(words) == 1:
            return len(words) - 1, 1
        if any(len({_score(guess, word) for word in words}) == len(words) for guess in words):
            return 0, 2 * len(words) - 1  # one at once and the others next: nothing can be quicker
        return best(tuple(words), frozenset(guess for guess in guesses if allows(row, guess)), turns)

    def cost(guess, words, guesses, turns):
        groups = {}
        for word in words:
            groups.setdefault(_score(guess, word), []).append(word)
        later = [
            after(Row(guess, colours), group, guesses, turns - 1)
            for colours, group in groups.items()
            if group != [guess]
        ]
        lost = sum(lost for lost, _ in later)
        return lost, len(words) - lost + sum(total for _, total in later)

    words = candidates(lexicon.answers, position.boards[0])
    guesses = playable(position, lexicon.guesses - lexicon.barred)
    return {guess: cost(guess, words, guesses, position.turns_left) for guess in guesses}


def adversarial_costs(position, lexicon):
    """For each first move: (0, the length of the shortest forced win), or (1, 0) if there is none."""
    secret = candidates(lexicon.answers, position.boards[0])[0]
    start = Game(position.rules, (secret,), position.guesses)

    def wins(game, guess, turns):
        game = game.play(guess, lexicon)
        if game.position.won or turns == 1:
            return game.position.won
        left = candidates(lexicon.answers, game.position.boards[0])
        if turns == 2 or len(left) == 1:
            return len(left) == 1
        return any(wins(game, later, turns - 1) for later in playable(game.position, lexicon.guesses))

    def cost(guess):
        return next(((0, turns) for turns in range(1, position.turns_left + 1) if wins(start, guess, turns)), (1, 0))

    return {guess: cost(guess) for guess in playable(position, lexicon.guesses)}


def boards_costs(position, lexicon):
    """For each first move: the deals of secrets lost, then the guesses in the deals won."""

    @cache
    def best(deals, turns):
        if not deals[0]:
            return 0, 0
        if turns < len(deals[0]):
            return len(deals), 0
        return min(cost(guess, deals, turns) for guess in lexicon.guesses)

    def cost(guess, deals, turns):
        groups = {}
        for deal in deals:
            colours = tuple(_score(guess, secret) for secret in deal)
            groups.setdefault(colours, []).append(tuple(secret for secret in deal if secret != guess))
        later = [best(tuple(group), turns - 1) for group in groups.values()]
        lost = sum(lost for lost, _ in later)
        return lost, len(deals) - lost + sum(total for _, total in later)

    boards = [candidates(lexicon.answers, position.boards[index]) for index in position.unsolved]
    deals = tuple(deal for deal in product(*boards) if len(set(deal)) == len(deal))
    return {guess: cost(guess, deals, position.turns_left) for guess in playable(position, lexicon.guesses)}
