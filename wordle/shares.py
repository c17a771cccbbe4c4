"""Read results of the New York Times' Wordle: a player's share, and the messages of its Discord Activity."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import date, timedelta
from enum import Enum, auto

from wordle.errors import WordleError

ACTIVITY_ID = 1211781489931452447  # the official Activity's application and bot user

_FIRST_DAY = date(2021, 6, 19)
_TURNS = 6
_WIDTH = 5

_SQUARES = {"green": "🟩", "orange": "🟧", "yellow": "🟨", "blue": "🟦", "black": "⬛", "white": "⬜"}
_WINNING_ROWS = {"🟩" * _WIDTH, "🟧" * _WIDTH}  # orange is green in high contrast
_SHORTCODE = re.compile(rf":(?:large_)?({'|'.join(_SQUARES)})(?:_large)?_square:")
_DECORATION = re.compile(r"\|\||\*\*|[`\u200b\u200e\u200f\ufe0e\ufe0f]")
_ROW_CHARACTERS = "".join(_SQUARES.values()) + " "
_HEADER = re.compile(
    r"\bWordle #?(?P<puzzle>[0-9]{1,3}[,.'’ ][0-9]{3}|[0-9]{1,6}) (?:(?:🎉|:tada:) ?)?"
    r"(?P<score>[0-9]{1,2}|[Xx])/6(?![0-9])(?P<hard>\\?\*)?"
)

_SUMMARY = re.compile(r"Here are yesterday['’]s results")
_NOBODY_WON = re.compile(r"Nobody got yesterday['’]s Wordle")
_PLAYING = re.compile(r"\b(?:is|are|was|were) playing\b")
_SCORE_LINE = re.compile(r"(?:(?:👑|:crown:)\ufe0f? ?)?([1-6X])/6: (.*)")
_PLAYER = re.compile(r"<@!?([0-9]{1,20})>|(?<!\S)@(\S.*?)(?= <@| @\S|$)")
_ESCAPED = re.compile(r"\\([\W_])")


class Reason(Enum):
    """Why a message is not a result. `wordle.render.shares` words each one."""

    NOTHING_FOUND = auto()
    QUOTED = auto()
    NO_HEADER = auto()
    NO_GRID = auto()
    IMPOSSIBLE_SCORE = auto()
    GRID_DISAGREES = auto()
    FUTURE_PUZZLE = auto()
    SEVERAL_RESULTS = auto()
    COPIED_SUMMARY = auto()
    NOBODY_WON = auto()
    STILL_PLAYING = auto()


@dataclass(eq=False)
class NotAResult(WordleError):
    reason: Reason


@dataclass(frozen=True)
class Share:
    """One player's result."""

    puzzle: int
    guesses: int | None  # None for a loss
    hard: bool = False


@dataclass(frozen=True)
class GroupSummary:
    """The Activity's summary of a day. Each score pairs a player with their guesses, or with None for a loss."""

    puzzle: int
    mentioned: tuple[tuple[int, int | None], ...]  # by user id
    named: tuple[tuple[str, int | None], ...]  # by display name

    def match_names(self, known: Mapping[int, Iterable[str]]) -> tuple[dict[int, int | None], list[str]]:
        """The scores by user id, and the names that do not fit exactly one player. `known` gives players' names."""
        owners = defaultdict(set)
        for player, names in known.items():
            for name in names:
                owners[_tidied(name)].add(player)
        scores = dict(self.mentioned)
        # A player who would get two scores shares a name with someone whom we do not know.
        claims = Counter([*scores, *(player for name, _ in self.named for player in owners[name])])
        unmatched = []
        for name, guesses in self.named:
            match list(owners[name]):
                case [player] if claims[player] == 1:
                    scores[player] = guesses
                case _:
                    unmatched.append(name)
        return scores, unmatched


def day_of_puzzle(puzzle: int) -> date:
    return _FIRST_DAY + timedelta(days=puzzle)


def puzzle_of_day(day: date) -> int:
    return (day - _FIRST_DAY).days


def read_result(text: str, *, author: int, posted: date, author_asks: bool = False) -> Share | GroupSummary:
    """The result in a message, or `NotAResult`. `posted` is the message's date in the server's time zone.

    A header with no grid counts only from the Activity, or when its author asks. A `Share` from the Activity
    belongs to the user whose interaction made the message.
    """
    if author != ACTIVITY_ID:
        return _read_share(text, posted, needs_grid=not author_asks)
    # Players choose their names, so only the Activity's own opening words say what kind of message this is.
    opening = text.strip().partition("\n")[0]
    if _NOBODY_WON.search(opening):
        raise NotAResult(Reason.NOBODY_WON)
    if _PLAYING.search(opening):
        raise NotAResult(Reason.STILL_PLAYING)
    if _SUMMARY.search(text):
        return _read_summary(text, posted)
    return _read_share(text, posted, needs_grid=False)


def _read_summary(text: str, posted: date) -> GroupSummary:
    mentioned, named = [], []
    for line in text.split("\n"):
        if found := _SCORE_LINE.match(_tidied(line)):
            guesses = _guesses(found[1])
            for user, name in _PLAYER.findall(found[2]):
                if name:
                    named.append((_tidied(_ESCAPED.sub(r"\1", name)), guesses))
                elif 0 < int(user) < 2**63:  # a display name can look like a mention of any number
                    mentioned.append((int(user), guesses))
    if not mentioned and not named:
        raise NotAResult(Reason.NOTHING_FOUND)
    return GroupSummary(puzzle_of_day(posted) - 1, tuple(mentioned), tuple(named))


def _read_share(text: str, posted: date, *, needs_grid: bool) -> Share:
    text = _SHORTCODE.sub(lambda code: _SQUARES[code[1]], _DECORATION.sub("", text))
    lines = _unquoted(text)
    shares = set()
    for index, line in enumerate(lines):
        if header := _HEADER.search(line):
            before, after = line[: header.start()].strip(), line[header.end() :].strip()
            below = lines[index + 1 : index + 2 + _TURNS]
            grid = _grid([after, *below]) or _grid(below)
            if _stands_apart(before, after, has_grid=bool(grid)):
                shares.add((_checked(header, grid, posted), bool(grid)))
    if not shares:
        raise NotAResult(_why_no_share(text, lines))
    results = {share for share, has_grid in shares if has_grid or not needs_grid}
    if len(results) != 1:
        raise NotAResult(Reason.SEVERAL_RESULTS if results else Reason.NO_GRID)
    return results.pop()


def _unquoted(text: str) -> list[str]:
    """The lines that are neither blank nor quoted."""
    lines = []
    for line in map(_tidied, text.splitlines()):
        if line.startswith(">>>"):  # quotes the rest of the message
            break
        if line and not line.startswith(">"):
            lines.append(line)
    return lines


def _grid(lines: list[str]) -> list[str]:
    """The rows of squares that these lines start with. Chat may follow a row."""
    rows: list[str] = []
    for line in lines:
        squares = line[: len(line) - len(line.lstrip(_ROW_CHARACTERS))].replace(" ", "")
        if not squares:
            break
        rows += (squares[start : start + _WIDTH] for start in range(0, len(squares), _WIDTH))
    return rows


def _stands_apart(before: str, after: str, *, has_grid: bool) -> bool:
    """Whether a header is more than part of a sentence, or of another game's name such as "Star Wordle"."""
    if not has_grid:
        return not _has_words(before + after)
    follows_a_name = before[-1:].isalnum() and not before.split()[-1].islower()
    return not follows_a_name and not (_has_words(before) and _has_words(after))


def _has_words(text: str) -> bool:
    return any(map(str.isalpha, text))


def _checked(header: re.Match[str], grid: list[str], posted: date) -> Share:
    puzzle = int(re.sub(r"\D", "", header["puzzle"]))
    guesses = _guesses(header["score"])
    if guesses is not None and not 1 <= guesses <= _TURNS:
        raise NotAResult(Reason.IMPOSSIBLE_SCORE)
    if puzzle > puzzle_of_day(posted) + 1:  # the puzzle turns at the player's midnight, which may come before ours
        raise NotAResult(Reason.FUTURE_PUZZLE)
    wins = [row in _WINNING_ROWS for row in grid]
    expected = [False] * _TURNS if guesses is None else [False] * (guesses - 1) + [True]
    if grid and (wins != expected or any(len(row) != _WIDTH for row in grid)):
        raise NotAResult(Reason.GRID_DISAGREES)
    return Share(puzzle, guesses, hard=bool(header["hard"]))


def _why_no_share(text: str, unquoted: list[str]) -> Reason:
    if _SUMMARY.search(text) or _NOBODY_WON.search(text):
        return Reason.COPIED_SUMMARY
    if any(_HEADER.search(_tidied(line)) for line in text.splitlines()) and not any(map(_HEADER.search, unquoted)):
        return Reason.QUOTED
    if any(_grid([line]) for line in unquoted):
        return Reason.NO_HEADER
    return Reason.NOTHING_FOUND


def _guesses(score: str) -> int | None:
    return None if score in "Xx" else int(score)


def _tidied(text: str) -> str:
    """With every kind of space made one plain space."""
    return " ".join(text.split())
