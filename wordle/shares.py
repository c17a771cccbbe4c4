"""Read results of the New York Times' Wordle: a player's share, and the messages of its Discord Activity."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from datetime import date, timedelta
from enum import Enum, auto

from wordle.errors import WordleError

ACTIVITY_ID = 1211781489931452447  # the official Activity's application and bot user

_FIRST_DAY = date(2021, 6, 19)
_TURNS = 6
_WIDTH = 5
_RECENT_DAYS = 3

_SQUARES = {"green": "🟩", "orange": "🟧", "yellow": "🟨", "blue": "🟦", "black": "⬛", "white": "⬜"}
_WINNING_ROWS = {"🟩" * _WIDTH, "🟧" * _WIDTH}  # orange is green in high contrast
_SHORTCODE = re.compile(rf":(?:large_)?({'|'.join(_SQUARES)})(?:_large)?_square:")
_DECORATION = re.compile(r"\|\||\*\*|[`\u200b\u200e\u200f\ufe0e\ufe0f]")
_ANY_SQUARE = "".join(_SQUARES.values())
_ROW_CHARACTERS = _ANY_SQUARE + " "
_HEADER = re.compile(
    r"\b(?i:Wordle) #?(?P<puzzle>[0-9]{1,3}[,.'’ ][0-9]{3}|[0-9]{1,6}) (?:(?:🎉|:tada:) ?)?"
    r"(?P<score>[0-9]{1,2}|[Xx])/6(?![0-9])(?P<hard>\\?\*)?"
)
_QUOTATION = re.compile(
    r"""(?<!\w)(?:["“„”][^"“„”]*["“”]|[«»][^«»]*[«»])|「[^「」]*」"""
    r"|(?<![^\s(])['‘](?:[^'‘’]|(?<=\w)['’](?=\w))*['’](?!\w)"  # an apostrophe inside a word closes nothing
)
_ROW_END = re.compile(rf"(?<=[{_ANY_SQUARE}])(?! *[{_ANY_SQUARE}])")

_STREAK = re.compile(r"\b([0-9],?[0-9]{3}|[0-9]{1,3}) day streak")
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
    OLD_WITHOUT_GRID = auto()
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
    typed: bool = False  # only a line that the player wrote, with no squares


@dataclass(frozen=True)
class GroupSummary:
    """The Activity's summary of a day. Each score pairs a player with their guesses, or with None for a loss."""

    likely_puzzle: int  # the day before the post. `wordle.summary_dates` has the last word
    mentioned: tuple[tuple[int, int | None], ...]  # by user id
    named: tuple[tuple[str, int | None], ...]  # by display name
    streak: int | None = None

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


Reading = list[Share] | GroupSummary


def day_of_puzzle(puzzle: int) -> date:
    return _FIRST_DAY + timedelta(days=puzzle)


def puzzle_of_day(day: date) -> int:
    return (day - _FIRST_DAY).days


def read_result(text: str, *, author: int, posted: date, author_asks: bool = False) -> Reading:
    """The results in a message, or `NotAResult`. `posted` is the message's date in the server's time zone.

    A header with no grid counts only from the Activity, or when its author asks and the puzzle is recent.
    A `Share` from the Activity belongs to the user whose interaction made the message.
    """
    if author != ACTIVITY_ID:
        return _one_for_each_puzzle(_believable(_read_shares(text, posted), posted, author_asks))
    # Players choose their names, so only the Activity's own opening words say what kind of message this is.
    opening = text.strip().partition("\n")[0]
    if _NOBODY_WON.search(opening):
        raise NotAResult(Reason.NOBODY_WON)
    if _PLAYING.search(opening):
        raise NotAResult(Reason.STILL_PLAYING)
    if _SUMMARY.search(text):
        return _read_summary(text, posted)
    return _one_for_each_puzzle([replace(share, typed=False) for share in _read_shares(text, posted)])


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
    found = _STREAK.search(text.strip().partition("\n")[0])
    streak = int(found[1].replace(",", "")) if found else None
    return GroupSummary(puzzle_of_day(posted) - 1, tuple(mentioned), tuple(named), streak)


def _read_shares(text: str, posted: date) -> list[Share]:
    text = _SHORTCODE.sub(lambda code: _SQUARES[code[1]], _DECORATION.sub("", text))
    lines = [part.strip() for line in _unquoted(text) for part in _split_before_headers(line)]
    shares = []
    for index, line in enumerate(lines):
        if header := _HEADER.search(line):
            before, after = line[: header.start()].strip(), line[header.end() :].strip()
            below = lines[index + 1 : index + 2 + _TURNS]
            grid = _grid([after, *below]) or _grid(below)
            if _stands_apart(before, after, has_grid=bool(grid), is_recent=_is_recent(_puzzle(header), posted)):
                shares.append(_checked(header, grid, posted))
    if not shares:
        raise NotAResult(_why_no_share(text, lines))
    return shares


def _believable(shares: list[Share], posted: date, author_asks: bool) -> list[Share]:
    """Anyone can type a line for every puzzle in the archive."""
    kept = [share for share in shares if not share.typed or (author_asks and _is_recent(share.puzzle, posted))]
    if not kept:
        any_recent = any(_is_recent(share.puzzle, posted) for share in shares)
        raise NotAResult(Reason.NO_GRID if any_recent else Reason.OLD_WITHOUT_GRID)
    return kept


def _one_for_each_puzzle(shares: list[Share]) -> list[Share]:
    by_puzzle: dict[int, Share] = {}
    for share in sorted(shares, key=lambda share: (share.puzzle, share.typed)):
        if by_puzzle.setdefault(share.puzzle, share).guesses != share.guesses:
            raise NotAResult(Reason.SEVERAL_RESULTS)
    return list(by_puzzle.values())


def _split_before_headers(line: str) -> list[str]:
    """A second share may be pasted straight after the first one's last square."""
    parts: list[str] = []
    for part in _ROW_END.split(line):
        if not parts or _HEADER.search(part):
            parts.append(part)
        else:
            parts[-1] += part
    return parts


def _unquoted(text: str) -> list[str]:
    """The lines that are neither blank nor quoted, less any result in quotation marks."""
    text = _QUOTATION.sub(lambda quoted: "…" if _HEADER.search(_tidied(quoted[0])) else quoted[0], text)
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


def _stands_apart(before: str, after: str, *, has_grid: bool, is_recent: bool) -> bool:
    """Whether a header is more than part of a sentence, or of another game's name such as "Star Wordle"."""
    if not has_grid:
        return not _has_words(before + after)
    # Only the number tells "Phew Wordle" from such a name: other games count their puzzles from other dates.
    follows_a_name = not is_recent and before[-1:].isalnum() and not before.split()[-1].islower()
    return not follows_a_name and not (_has_words(before) and _has_words(after))


def _has_words(text: str) -> bool:
    return any(map(str.isalpha, text))


def _puzzle(header: re.Match[str]) -> int:
    return int(re.sub(r"\D", "", header["puzzle"]))


def _is_recent(puzzle: int, posted: date) -> bool:
    return -1 <= puzzle_of_day(posted) - puzzle <= _RECENT_DAYS


def _checked(header: re.Match[str], grid: list[str], posted: date) -> Share:
    puzzle, guesses = _puzzle(header), _guesses(header["score"])
    if guesses is not None and not 1 <= guesses <= _TURNS:
        raise NotAResult(Reason.IMPOSSIBLE_SCORE)
    if puzzle > puzzle_of_day(posted) + 1:  # the puzzle turns at the player's midnight, which may come before ours
        raise NotAResult(Reason.FUTURE_PUZZLE)
    wins = [row in _WINNING_ROWS for row in grid]
    expected = [False] * _TURNS if guesses is None else [False] * (guesses - 1) + [True]
    if grid and (wins != expected or any(len(row) != _WIDTH for row in grid)):
        raise NotAResult(Reason.GRID_DISAGREES)
    return Share(puzzle, guesses, hard=bool(header["hard"]), typed=not grid)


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
