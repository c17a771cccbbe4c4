"""Boards and charts in short sentences, for a screen reader."""

from collections.abc import Callable, Iterable, Mapping, Sequence

from wordle.advice import TurnReview
from wordle.feedback import GREEN, GREY, YELLOW, Row
from wordle.game import Position
from wordle.knowledge import Clue, gather
from wordle.render._letters import capitals
from wordle.render._phrases import count, listed, ordinal

_LONGEST_ALT = 1024  # Discord's limit


def describe_row(row: Row) -> str:
    """Such as "CRANE: E is 5th. A is in the word, not 3rd. No C, N or R."."""
    return f"{capitals(row.word)}: {'Correct!' if row.solved else _in_full(gather([row]))}"


def summarise_board(rows: Sequence[Row]) -> str:
    """All that one board's rows reveal, merged."""
    return _summary(rows, _in_full)


def describe_letters(position: Position, alphabet: str, board: int | None = None) -> str:
    """The keyboard: of one board, or by default of all the unsolved ones."""
    keys = position.keyboard(board)
    if not keys:
        return "No letters tried yet."
    found = "in a word" if board is None and position.rules.boards > 1 else "in the word"
    groups = {
        label: [letter for letter in keys if keys[letter] == colour]
        for label, colour in (("placed", GREEN), (found, YELLOW), ("ruled out", GREY))
    }
    known = "; ".join(f"{label}: {_spelt(letters)}" for label, letters in groups.items() if letters)
    untried = set(alphabet) - set(keys)
    rest = f"Not tried: {_spelt(untried)}." if untried else "Every letter has been tried."
    return f"{known[0].upper()}{known[1:]}. {rest}"


def alt_text(position: Position) -> str:
    """The board, in as much detail as fits Discord's limit on alt text."""
    heading = _heading(position)
    if not position.guesses:
        return heading
    if position.rules.boards == 1:
        row_by_row = _joined([heading, *map(describe_row, position.boards[0])])
        if len(row_by_row) <= _LONGEST_ALT:
            return row_by_row
    played = f"Played: {listed(map(capitals, position.guesses))}."
    # The last is short enough for any game, since it names only the few letters that a word has.
    for tell in (_in_full, _in_brief, _found_only):
        boards = [_summary(rows, tell) for rows in position.boards]
        if len(boards) > 1:
            boards = [f"Board {number}: {summary}" for number, summary in enumerate(boards, start=1)]
        text = _joined([heading, played, *boards])
        if len(text) <= _LONGEST_ALT:
            break
    return text


def distribution_alt(series: Mapping[str, Sequence[int]]) -> str:
    """Tells the chart of how many guesses each win took."""
    return _fitted(["Bar chart of wins by number of guesses.", *(_wins(*panel) for panel in series.items())])


def review_alt(turns: Sequence[TurnReview]) -> str:
    """Tells the chart of skill and luck."""
    return _fitted(["Bar chart of each guess's skill and luck, out of 100.", *map(_rating, turns)])


def _heading(position: Position) -> str:
    rules = position.rules
    boards = "board" if rules.boards == 1 else f"game, {rules.boards} boards"
    played = len(position.guesses)
    state = f"{played} of {rules.turns} guesses used"
    if position.over:
        state = f"{'Won in' if position.won else 'Lost after'} {count(played, 'guess')}"
    return f"Wordle {boards} of {rules.length} letters. {state}."


def _summary(rows: Sequence[Row], tell: Callable[[Mapping[str, Clue]], str]) -> str:
    if not rows:
        return "No guesses yet."
    if rows[-1].solved:
        return f"Solved in {count(len(rows), 'guess')}: {capitals(rows[-1].word)}."
    return tell(gather(rows))


def _in_full(clues: Mapping[str, Clue]) -> str:
    limits = [_further_copies(letter, clue) for letter, clue in clues.items() if clue.at and not clue.unplaced]
    to_place = [_elsewhere(letter, clue) for letter, clue in clues.items() if clue.unplaced]
    return _joined([_placed(clues), *limits, *to_place, _absent(clues)])


def _in_brief(clues: Mapping[str, Clue]) -> str:
    return _joined([_placed(clues), _unplaced(clues), _absent(clues)])


def _found_only(clues: Mapping[str, Clue]) -> str:
    return _joined([_placed(clues), _unplaced(clues)]) or "No letters found."


def _placed(clues: Mapping[str, Clue]) -> str:
    in_order = sorted((sorted(clue.at), letter) for letter, clue in clues.items() if clue.at)
    parts = [f"{capitals(letter)} is {listed(map(ordinal, places))}" for places, letter in in_order]
    return f"{', '.join(parts)}." if parts else ""


def _further_copies(letter: str, clue: Clue) -> str:
    """What rules out more of a letter whose known copies are all placed."""
    if not clue.exact:
        return f"{capitals(letter)} is {_not_at(clue)}." if clue.not_at else ""
    if clue.copies == 1:
        return f"There is only one {capitals(letter)}."
    return f"{capitals(letter)} is in the word only {_times(clue.copies)}."


def _elsewhere(letter: str, clue: Clue) -> str:
    amount = ""
    if clue.exact or clue.copies > 1:
        amount = f" {'exactly' if clue.exact else 'at least'} {_times(clue.copies)}"
    places = f", {_not_at(clue)}" if clue.not_at else ""
    return f"{capitals(letter)} is in the word{amount}{places}."


def _unplaced(clues: Mapping[str, Clue]) -> str:
    letters = [f"{'another ' if clue.at else ''}{capitals(letter)}" for letter, clue in clues.items() if clue.unplaced]
    return f"To place: {listed(letters)}." if letters else ""


def _absent(clues: Mapping[str, Clue]) -> str:
    letters = [letter for letter, clue in clues.items() if not clue.copies]
    return f"No {_spelt(letters, 'or')}." if letters else ""


def _not_at(clue: Clue) -> str:
    return f"not {listed(map(ordinal, sorted(clue.not_at)), 'or')}"


def _times(copies: int) -> str:
    """Said this way because a screen reader takes "two As" and "two Is" for words."""
    return {1: "once", 2: "twice"}.get(copies, f"{copies} times")


def _spelt(letters: Iterable[str], joiner: str = "and") -> str:
    return listed(map(capitals, sorted(letters)), joiner)


def _wins(title: str, wins: Sequence[int]) -> str:
    bars = [f"{count(games, 'win')} in {count(guesses, 'guess')}" for guesses, games in enumerate(wins, 1) if games]
    return f"{title}: {listed(bars) if bars else 'no wins yet'}."


def _rating(turn: TurnReview) -> str:
    luck = "no luck involved" if turn.luck is None else f"luck {turn.luck}"
    return f"{capitals(turn.word)}: skill {turn.skill}, {luck}."


def _joined(sentences: Iterable[str]) -> str:
    return " ".join(filter(None, sentences))


def _fitted(sentences: list[str]) -> str:
    """As many whole sentences as alt text can hold."""
    while len(_joined(sentences)) > _LONGEST_ALT:
        sentences = sentences[:-1]
    return _joined(sentences)
