"""The board of a game of any kind, in each style."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from discord import ButtonStyle

from bot.service.game import Board
from bot.service.live_board import Redraw
from bot.service.policy import Players, Scoring, is_shared, points, policy_of
from bot.store.records import Outcome, StoredGame, Style
from bot.ui import actions, buttons
from bot.ui.card import BLURPLE, GREEN, GREY, LONGEST_TEXT, ORANGE, Button, Card, File, Look, length_of
from bot.ui.hint import hint_button
from bot.ui.letters import absent_letters, found_letters, untried_letters
from bot.ui.rows import draw_rows
from bot.ui.style import colour_key, squares_legend
from bot.ui.text import escaped, lines, player, shortened, small
from bot.ui.tiles import Tiles, TileSet
from bot.ui.titles import title
from wordle.catalogue import Catalogue, catalogue_for, translatable
from wordle.game import Difficulty, Mode
from wordle.render.picture import draw_board
from wordle.render.sentences import alt_text, any_letters_note, describe_letters, describe_row, summarise_board

_SPARE_CHARACTERS = 200  # for a note that may be added when it is sent
_MOST_LINES = 20  # of long words, that fit a phone with the rest of the board
_LONGEST_SHORT_WORD = 5  # these sit side by side, and always fit
_LONGEST_MEANINGS = (200, 100, 25)  # four whole ones may not fit beside four full boards
_HOW_TO_PLAY = {
    Difficulty.HARD: translatable("Placed letters stay where they are, and every letter found must be used again."),
    Difficulty.ULTRA: translatable("Every guess must fit all the clues so far."),
    Mode.ADVERSARIAL: translatable("The word keeps changing to dodge you, but never breaks a clue. Corner it!"),
}


def public_board(board: Board, look: Look, *, list_changed: bool = False) -> Card:
    say = look.public_for(board.stored.locale)
    above = small(list_changed_note(say)) if list_changed else ""
    return replace(board_card(board, look, say, _shared_buttons(board, say), above=above), public=True)


def redrawn_board(redraw: Redraw, tiles: Tiles) -> Card:
    """For an edit that no interaction asked for."""
    board, (style, language) = redraw
    say = catalogue_for(language or board.stored.locale or "en")
    return public_board(board, Look(style, say, say, tiles, is_set=True))


def list_changed_note(say: Catalogue) -> str:
    return say("The last game's word list has been changed or removed, so this game is not quite the same.")


def private_board(board: Board, look: Look, above: str = "") -> Card:
    """A channel's game, shown to one player."""
    return board_card(board, look, look.private, _shared_buttons(board, look.private), above=above)


def board_card(
    board: Board,
    look: Look,
    say: Catalogue,
    offered: Sequence[Button],
    *,
    above: str = "",
    below: str = "",
    voided: bool = False,
) -> Card:
    stored, style = board.stored, look.style
    heading = lines(above, f"### {title(stored, say, board.list_name)}", _invitation(stored, say))
    any_letters = small(any_letters_note(say)) if board.lexicon.any_letters else ""
    status = "" if stored.outcome else lines(any_letters, _status(stored, say))
    for longest_meaning in _LONGEST_MEANINGS:
        ending = _ending(board, style, say, longest_meaning, voided) if stored.outcome else ""
        first, *others, letters = _body_that_fits(board, look, say, beside=[heading, status, ending, below])
        blocks = [lines(heading, first), *others, lines(letters, status), ending, below]
        if length_of(blocks) <= LONGEST_TEXT - _SPARE_CHARACTERS:
            break
    won = ORANGE if style == Style.CONTRAST else GREEN
    accent = won if stored.outcome == Outcome.WON else GREY if stored.outcome else BLURPLE
    card = Card(blocks, offered, accent)
    # Several boards of long words fit a phone only as a picture.
    has_long_words = stored.game.rules.length > _LONGEST_SHORT_WORD
    is_too_tall = has_long_words and style != Style.TEXT and len(lines(first, *others).splitlines()) > _MOST_LINES
    if style != Style.PICTURE and not is_too_tall:
        return card
    position = stored.game.position
    picture = File("board.png", partial(draw_board, position, board.lexicon.alphabet), alt_text(position, say))
    blocks = [heading, lines(_who_played(stored, say), status), ending, below]
    return replace(card, blocks=blocks, file=picture, fallback=card.blocks)


def board_in_form(board: Board, look: Look) -> list[str]:
    """Its rows and letters, for a form, which on a phone hides the board."""
    return _body_that_fits(board, look, look.private) if board.stored.guesses else []


def _body_that_fits(board: Board, look: Look, say: Catalogue, beside: Sequence[str] = ()) -> list[str]:
    """With tiles if there are some. Where the message lacks room for them all, those of the keyboard go first."""
    game, room = board.stored.game, LONGEST_TEXT - _SPARE_CHARACTERS - length_of(beside)
    if look.style == Style.TEXT:
        body = _sentences(board, say)
        return body if length_of(body) <= room else _sentences(board, say, brief=True)
    if tiles := look.tiles.for_letters(board.lexicon.alphabet + "".join(game.guesses), game.rules.language, look.style):
        for keyboard in (tiles, None):
            body = _body(board, look.style, tiles, keyboard, say)
            if length_of(body) <= room:
                return body
    return _body(board, look.style, None, None, say)


def _shared_buttons(board: Board, say: Catalogue) -> list[Button]:
    stored = board.stored
    if not stored.outcome:
        return [buttons.guess(stored.id, say), hint_button(stored, say)]
    rules = stored.game.rules
    length = 0 if stored.any_length else rules.length
    again: actions.Action = actions.NewGame(
        rules.difficulty, length, rules.boards, rules.mode, rules.language, board.list_name
    )
    if policy_of(stored.kind).players == Players.ALL_BUT_STARTER:
        again = actions.NewChallenge()
    review = [buttons.review(stored.id, say)] if stored.guesses else []
    return [Button(say("Play again"), again, ButtonStyle.success), *review]


def _invitation(stored: StoredGame, say: Catalogue) -> str:
    if stored.guesses or stored.outcome:
        return ""
    rules = stored.game.rules
    goal = say.plural("Find the {count}-letter word.", "Find the {count}-letter word.", rules.length)
    if rules.boards > 1:
        goal = say("Find the word on each board: every guess plays on them all.")
    variants = (say(_HOW_TO_PLAY[variant]) for variant in (rules.difficulty, rules.mode) if variant in _HOW_TO_PLAY)
    how = say("Press **Guess** or type `/guess`.") if policy_of(stored.kind).public else say("Only you can see this.")
    return " ".join([goal, *variants, how])


def _body(board: Board, style: Style, tiles: TileSet | None, keyboard: TileSet | None, say: Catalogue) -> list[str]:
    """One or more blocks of rows, then one about the letters. Names stay off the rows, which they would wrap."""
    stored = board.stored
    position, rules = stored.game.position, stored.game.rules
    if not stored.guesses:
        if stored.outcome:
            return ["", ""]
        if tiles:
            return [lines(tiles.blank * rules.length, small(colour_key(style, say))), tiles.keyboard(position)]
        return ["", squares_legend(style, say)]
    blocks = draw_rows(position, style, tiles, say, is_over=stored.outcome is not None)
    # One player's style recolours a shared board for others, who did not choose it.
    key = small(colour_key(style, say)) if style == Style.CONTRAST and is_shared(stored) else ""
    blocks[-1] = lines(blocks[-1], key, _who_played(stored, say))
    if stored.outcome:
        return [*blocks, ""]
    if keyboard:
        return [*blocks, keyboard.keyboard(position)]
    found = found_letters(position, 0, style, say) if rules.boards == 1 and not tiles else []
    untried = untried_letters(position, board.lexicon.alphabet, say)
    return [*blocks, lines(*found, absent_letters(position, Style.TEXT if tiles else style, say), untried)]


def _sentences(board: Board, say: Catalogue, *, brief: bool = False) -> list[str]:
    """For a screen reader."""
    stored = board.stored
    position, rules = stored.game.position, stored.game.rules
    if not stored.guesses:
        return ["", ""]
    letters = "" if stored.outcome else describe_letters(position, board.lexicon.alphabet, say=say)
    if rules.boards == 1:
        rows = [describe_row(row, say, language=rules.language) for row in position.boards[0]]
        if is_shared(stored):
            # Translators: {row} is a word and its clues, such as "CRANE: E is 5th."
            rows = [
                say("{name} played {row}", name=player(move.player_name, say), row=row)
                for row, move in zip(rows, stored.guesses, strict=True)
            ]
        return [lines(*rows), letters]
    played = say("Guesses: {words}.", words=say.all_of(map(rules.capitals, position.guesses)))
    summary = partial(summarise_board, say=say, language=rules.language, brief=brief)
    summaries = (
        f"**{say('Board {number}', number=number)}.** {summary(rows)}" for number, rows in enumerate(position.boards, 1)
    )
    return [played, *summaries, lines(letters, _who_played(stored, say))]


def _who_played(stored: StoredGame, say: Catalogue) -> str:
    if not (is_shared(stored) and stored.guesses):
        return ""
    words: dict[tuple[int | None, str | None], list[str]] = {}
    for move, word in zip(stored.guesses, stored.game.guesses, strict=True):
        words.setdefault((move.player_id, move.player_name), []).append(stored.game.rules.capitals(word))
    return small(*(f"{player(name, say)}: {', '.join(played)}" for (_, name), played in words.items()))


def _ending(board: Board, style: Style, say: Catalogue, longest_meaning: int, voided: bool) -> str:
    stored, lexicon = board.stored, board.lexicon
    spelt = {word: stored.game.rules.capitals(lexicon.spelling(word)) for word in stored.game.secrets}
    words = say.all_of(f"**{word}**" for word in spelt.values())
    reveal = say("The word was {word}.", word=words) if len(spelt) == 1 else say("The words were {words}.", words=words)
    name, guesses = player(stored.moves[-1].player_name, say), len(stored.guesses)
    if stored.outcome == Outcome.WON:
        verdict = say.plural("You won in {count} guess!", "You won in {count} guesses!", guesses)
        if policy_of(stored.kind).scoring == Scoring.NOTHING:  # such as one round of a race
            verdict = say.plural("You found it in {count} guess!", "You found it in {count} guesses!", guesses)
        if is_shared(stored):
            verdict = say.plural(
                "**{name}** won in {count} guess!", "**{name}** won in {count} guesses!", guesses, name=name
            )
        verdict = verdict if style == Style.TEXT else f"🎉 {verdict}"
    elif stored.outcome == Outcome.GIVEN_UP:
        verdict = f"{say('{name} gave up.', name=name) if is_shared(stored) else say('You gave up.')} {reveal}"
    else:
        verdict = f"{say('Out of turns.') if stored.outcome == Outcome.LOST else say('Out of time.')} {reveal}"
    known = [word for word in spelt if word in lexicon.meanings]
    meanings = [f"> **{spelt[word]}**: {escaped(shortened(lexicon.meanings[word], longest_meaning))}" for word in known]
    if stored.outcome == Outcome.WON and any(lexicon.spelling(word) != word for word in spelt):
        verdict = f"{verdict} {reveal}"  # the rows show no accents
    earned = ""
    if policy_of(stored.kind).scoring == Scoring.POINTS and not voided:
        count = points(stored.outcome == Outcome.WON, guesses, stored.hints)
        earned = say.plural("You earned **{count} point**.", "You earned **{count} points**.", count)
    return lines(verdict, earned, _best_move(stored, say), _status(stored, say), *meanings)


def _best_move(stored: StoredGame, say: Catalogue) -> str:
    if stored.best_turn is None or (move := stored.guesses[stored.best_turn]).player_id is None:
        return ""
    word = stored.game.rules.capitals(stored.game.guesses[stored.best_turn])
    return say("Best move: **{word}**, by **{name}**.", word=word, name=player(move.player_name, say))


def _status(stored: StoredGame, say: Catalogue) -> str:
    turns_left = stored.game.position.turns_left
    return small(
        "" if stored.outcome else say.plural("{count} turn left", "{count} turns left", turns_left),
        say.plural("{count} hint taken", "{count} hints taken", stored.hints) if stored.hints else "",
    )
