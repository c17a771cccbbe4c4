"""The board message, in each style."""

from dataclasses import replace
from functools import partial

from bot.service.wordlists import WordLists
from bot.store.records import Kind, Outcome, Record, Style
from bot.ui import buttons
from bot.ui.card import BLURPLE, GREEN, GREY, ORANGE, Card, File
from bot.ui.letters import absent_and_untried, known_line
from bot.ui.text import lines, short_date, shown
from wordle.game import Difficulty, Mode
from wordle.lexicon import Lexicon
from wordle.render._phrases import count, listed
from wordle.render.picture import draw_board
from wordle.render.sentences import alt_text, describe_letters, describe_row, summarise_board
from wordle.render.squares import squares

_UNPLAYED = "▫\ufe0f"  # small, so that the played rows stand out
_WIDEST_WITH_NAMES = 6  # letters: a longer row and its player's name would wrap on a phone
_HOW_TO_PLAY = {
    Difficulty.HARD: "Keep greens in place and reuse every letter found.",
    Difficulty.ULTRA: "Every guess must fit all the clues.",
    Mode.ADVERSARIAL: "The word keeps changing to dodge you, but never breaks a clue. Corner it!",
}


def board(record: Record, style: Style, lists: WordLists, *, above: str = "", below: str = "") -> Card:
    """Public, unless the game is a daily."""
    lexicon = lists.of(record.game.rules.length)
    heading = lines(above, f"### {title(record)}", _invitation(record))
    if style == Style.TEXT:
        first, *others, letters = _sentences(record, lexicon)
    else:
        first, *others, letters = _squares(record, lexicon, contrast=style == Style.CONTRAST)
    status, ending = ("", _ending(record, lexicon, style)) if record.outcome else (_status(record), "")
    won = ORANGE if style == Style.CONTRAST else GREEN
    card = Card(
        [lines(heading, first), *others, lines(letters, status), ending, below],
        buttons.of_game(record),
        accent=won if record.outcome == Outcome.WON else GREY if record.outcome else BLURPLE,
        public=record.kind != Kind.DAILY,
    )
    if style != Style.PICTURE:
        return card
    position = record.game.position
    picture = File("board.png", partial(draw_board, position, lexicon.alphabet), alt_text(position))
    blocks = [heading, lines(_who_played(record), status), ending, below]
    return replace(card, blocks=blocks, file=picture, fallback=card.blocks)


def title(record: Record) -> str:
    if record.day:
        return f"Daily #{record.number} · {short_date(record.day)}"
    rules = record.game.rules
    parts = [
        f"{shown(record.starter_name)}'s challenge" if record.kind == Kind.CHALLENGE else "Wordle",
        rules.difficulty != Difficulty.NORMAL and rules.difficulty.title(),
        rules.mode != Mode.CLASSIC and rules.mode.title(),
        rules.length != 5 and f"{rules.length} letters",
        rules.boards > 1 and f"{rules.boards} boards",
    ]
    return " · ".join(part for part in parts if part)


def _invitation(record: Record) -> str:
    if record.guesses or record.outcome:
        return ""
    rules = record.game.rules
    goal = f"Find the {rules.length}-letter word."
    if rules.boards > 1:
        goal = f"Find {rules.boards} words of {rules.length} letters: each guess plays on every board."
    how = "Only you can see this." if record.kind == Kind.DAILY else "Press **Guess** or type `/guess`."
    return " ".join(filter(None, [goal, _HOW_TO_PLAY.get(rules.difficulty), _HOW_TO_PLAY.get(rules.mode), how]))


def _squares(record: Record, lexicon: Lexicon, *, contrast: bool) -> list[str]:
    """A block for each board, then one about the letters."""
    position, rules = record.game.position, record.game.rules
    boards = [
        [f"{squares(row.colours, contrast=contrast)} `{row.word.upper()}`" for row in rows] for rows in position.boards
    ]
    in_play = bool(record.guesses) and not record.outcome
    letters = absent_and_untried(position, lexicon.alphabet) if in_play else ""
    if rules.boards == 1:
        (rows,), players = boards, ""
        if rules.length > _WIDEST_WITH_NAMES:
            players = _who_played(record)
        elif _is_shared(record):
            rows = [f"{row} {shown(move.player_name)}" for row, move in zip(rows, record.guesses, strict=True)]
        to_come = [] if record.outcome else [_UNPLAYED * rules.length] * position.turns_left
        return [lines(*rows, *to_come), lines(known_line(position, 0) if in_play else "", letters, players)]
    blocks = []
    for index, rows in enumerate(boards):
        if index not in position.unsolved:
            blocks.append(lines(f"**Board {index + 1}** · solved in {len(rows)}", *rows))
        else:
            after = known_line(position, index) if in_play else "" if rows else _UNPLAYED * rules.length
            blocks.append(lines(f"**Board {index + 1}**", *rows, after))
    return [*blocks, lines(letters, _who_played(record))]


def _sentences(record: Record, lexicon: Lexicon) -> list[str]:
    """The same blocks as `_squares`, for a screen reader."""
    position = record.game.position
    if not record.guesses:
        return ["", ""]
    letters = "" if record.outcome else describe_letters(position, lexicon.alphabet)
    if position.rules.boards == 1:
        players = [f"{shown(move.player_name)} played " if _is_shared(record) else "" for move in record.guesses]
        rows = (player + describe_row(row) for player, row in zip(players, position.boards[0], strict=True))
        return [lines(*rows), letters]
    played = listed(word.upper() for word in position.guesses)
    summaries = (f"**Board {number}.** {summarise_board(rows)}" for number, rows in enumerate(position.boards, 1))
    return [f"Guesses: {played}.", *summaries, lines(letters, _who_played(record))]


def _who_played(record: Record) -> str:
    if not (_is_shared(record) and record.guesses):
        return ""
    words: dict[tuple[int | None, str | None], list[str]] = {}
    for move, word in zip(record.guesses, record.game.guesses, strict=True):
        words.setdefault((move.player_id, move.player_name), []).append(word.upper())
    return "\n".join(f"-# {shown(name)}: {', '.join(played)}" for (_, name), played in words.items())


def _ending(record: Record, lexicon: Lexicon, style: Style) -> str:
    secrets, last_player = record.game.secrets, shown(record.moves[-1].player_name)
    words = listed(f"**{word.upper()}**" for word in secrets)
    reveal = f"The word was {words}." if len(secrets) == 1 else f"The words were {words}."
    if record.outcome == Outcome.WON:
        winner = f"**{last_player}**" if _is_shared(record) else "You"
        verdict = f"{'' if style == Style.TEXT else '🎉 '}{winner} won in {count(len(record.guesses), 'guess')}!"
    elif record.outcome == Outcome.GIVEN_UP:
        verdict = f"{last_player if _is_shared(record) else 'You'} gave up. {reveal}"
    else:
        verdict = f"Out of {'turns' if record.outcome == Outcome.LOST else 'time'}. {reveal}"
    meanings = (f"> **{word.upper()}**: {lexicon.meanings[word]}" for word in secrets if word in lexicon.meanings)
    return lines(verdict, _status(record), *meanings)


def _status(record: Record) -> str:
    parts = [] if record.outcome else [f"{count(record.game.position.turns_left, 'turn')} left"]
    parts += [f"{count(record.hints, 'hint')} taken"] if record.hints else []
    return f"-# {' · '.join(parts)}" if parts else ""


def _is_shared(record: Record) -> bool:
    return record.kind != Kind.DAILY and record.server_id != record.starter_id
