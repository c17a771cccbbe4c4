"""A race's scoreboard. It is public, so it shows no letter until the race has ended."""

from dataclasses import replace

from discord import ButtonStyle

from bot.service.race_scoreboard import Scoreboard
from bot.store.races import Race, Racer
from bot.store.records import Style
from bot.ui import actions
from bot.ui.card import BLURPLE, GREY, Button, Card, Look
from bot.ui.kept_out import why_kept_out
from bot.ui.rows import LONGEST_BESIDE
from bot.ui.text import MEDALS, escaped, lines, player, relative, small
from wordle.catalogue import Catalogue, translatable
from wordle.feedback import GREEN, YELLOW
from wordle.game import Difficulty
from wordle.language import language_for
from wordle.render.squares import squares

_SHOWN_RACERS = 10
_LONGEST_NAME = 15  # with its squares, it fills a line on a phone
_UNPLAYED = "▫\ufe0f"
_DIFFICULTIES = {Difficulty.HARD: translatable("Hard"), Difficulty.ULTRA: translatable("Ultra")}


def public_scoreboard(scoreboard: Scoreboard, say: Catalogue, above: str = "") -> Card:
    race = scoreboard.race
    offered = [_rematch(race, say)] if race.ended else [_join(race, say), end_button(race, say)]
    if len(scoreboard.racers) > _SHOWN_RACERS:
        # Translators: a button that shows the player their own rank in a race.
        offered.insert(1, Button(say("My place"), actions.ShowScoreboard(race.id)))
    how = say("Press **Join** for a private board, or to get yours back. Everyone has the same words.")
    return replace(_card(scoreboard, race.style, say, above=above, how=how), buttons=offered, public=True)


def private_scoreboard(scoreboard: Scoreboard, viewer_id: int, look: Look, above: str = "") -> Card:
    """It has the viewer's own line, however low that is."""
    race, say = scoreboard.race, look.private
    play = _join(race, say)
    if any(racer.player_id == viewer_id for racer in scoreboard.racers):
        play = Button(say("My board"), play.action, ButtonStyle.primary)
    offered = [_rematch(race, say)] if race.ended else [play, end_button(race, say)]
    above = lines(above, why_kept_out(scoreboard.kept_out.get(viewer_id), say))
    return replace(_card(scoreboard, look.style, say, viewer_id=viewer_id, above=above), buttons=offered)


def end_button(race: Race, say: Catalogue) -> Button:
    return Button(say("End race"), actions.AskToEndRace(race.id))


def end_question(scoreboard: Scoreboard, say: Catalogue) -> Card:
    effect = say("Everyone who joined has finished. If you end it now, nobody else can join.")
    if scoreboard.still_playing:
        effect = say.plural(
            "{count} player has not finished. If you end it now, nobody earns points.",
            "{count} players have not finished. If you end it now, nobody earns points.",
            scoreboard.still_playing,
        )
    race_id = scoreboard.race.id
    end = Button(say("End race"), actions.EndRace(race_id, scoreboard.still_playing), ButtonStyle.danger)
    return Card(
        [lines(f"### {say('End the race for everyone?')}", effect)],
        [end, Button(say("Cancel"), actions.ShowScoreboard(race_id))],
    )


def ends(race: Race, say: Catalogue) -> str:
    # Translators: {when} reads like "in 3 minutes".
    return say("The race ends {when}.", when=relative(race.ends_at))


def round_of(racer: Racer, race: Race, say: Catalogue) -> str:
    return say("Round {round} of {rounds}", round=racer.round, rounds=race.rounds) if race.rounds > 1 else ""


def _card(
    scoreboard: Scoreboard, style: Style, say: Catalogue, *, viewer_id: int = 0, above: str = "", how: str = ""
) -> Card:
    race, racers, words, _ = scoreboard
    listed = [
        _entry(rank, racer, race, style, say, is_viewer=racer.player_id == viewer_id)
        for rank, racer in enumerate(racers, 1)
        if rank <= _SHOWN_RACERS or racer.player_id == viewer_id
    ]
    if race.ended:
        spelt = say.all_of(f"**{word}**" for word in words)
        state = (
            say("The word was {word}.", word=spelt) if len(words) == 1 else say("The words were {words}.", words=spelt)
        )
        state = lines(_verdict(scoreboard, style, say), state)
    else:
        state = lines(how, ends(race, say))
    heading = lines(above, f"### {_title(race, say)}", state)
    return Card(
        [heading, lines(*listed), _footer(scoreboard, len(listed), say)], accent=GREY if race.ended else BLURPLE
    )


def _title(race: Race, say: Catalogue) -> str:
    language = race.word_list.language
    parts = [
        # Translators: a noun: a contest of speed.
        say("Race results") if race.ended else say("Race"),
        say.plural("{count} round", "{count} rounds", race.rounds) if race.rounds > 1 else "",
        say(_DIFFICULTIES[race.difficulty]) if race.difficulty in _DIFFICULTIES else "",
        escaped(race.list_name) or ("" if say.locale.startswith(language) else language_for(language).name),
    ]
    return " · ".join(filter(None, parts))


def _verdict(scoreboard: Scoreboard, style: Style, say: Catalogue) -> str:
    race, racers, *_ = scoreboard
    ender = player(race.ender_name, say)
    if not race.earns_points:
        return say("**{name}** ended the race before everyone had finished, so it earns no points.", name=ender)
    verdict = say("Nobody found a word.")
    if racers and racers[0].solved:
        verdict = say("**{name}** won the race!", name=player(racers[0].name, say))
        verdict = verdict if style == Style.TEXT else f"🏆 {verdict}"
    return lines(verdict, "" if race.ender_name is None else small(say("{name} ended the race early.", name=ender)))


def _entry(rank: int, racer: Racer, race: Race, style: Style, say: Catalogue, *, is_viewer: bool) -> str:
    """One or two lines, each short enough for a phone. Only a player who has found a word has a rank."""
    on_podium = race.ended and race.earns_points and racer.solved and rank in MEDALS
    name = player(racer.name, say, _LONGEST_NAME)
    name = f"**{name}**" if is_viewer or on_podium else name
    row, later_round = _latest_row(racer, race, style, say), round_of(racer, race, say) if racer.round > 1 else ""
    if not racer.solved:
        if style == Style.TEXT or race.rules.length > LONGEST_BESIDE:
            return lines(name, small(row, later_round))
        return lines(f"{row} {name}", small(later_round))
    place = MEDALS[rank] if on_podium and style != Style.TEXT else f"`{rank}.`"
    words = say.plural("{count} word", "{count} words", racer.solved) if race.rounds > 1 else ""
    if not (race.ended or racer.finished):
        return lines(f"{place} {name} · {words}", small(row, later_round))
    guesses = say.plural("{count} guess", "{count} guesses", racer.guesses)
    return lines(f"{place} {name}", small(words, guesses, f"{racer.seconds // 60}:{racer.seconds % 60:02}"))


def _latest_row(racer: Racer, race: Race, style: Style, say: Catalogue) -> str:
    if style != Style.TEXT:
        row = squares(racer.colours, contrast=style == Style.CONTRAST) or _UNPLAYED * race.rules.length
        return f"{row} `{racer.turn}/{race.rules.turns}`"
    if not racer.turn:
        return ""
    placed, elsewhere = racer.colours.count(GREEN), racer.colours.count(YELLOW)
    return say(
        "Guess {turn}: {placed} placed, {elsewhere} elsewhere.", turn=racer.turn, placed=placed, elsewhere=elsewhere
    )


def _footer(scoreboard: Scoreboard, listed: int, say: Catalogue) -> str:
    race, racers, *_ = scoreboard
    if race.ended and not racers:
        return ""
    counts = ""
    if len(racers) > listed:
        finished = sum(racer.finished for racer in racers)
        counts = small(
            say.plural("{count} player", "{count} players", len(racers)),
            say.plural("{count} has finished", "{count} have finished", finished),
        )
    return lines(counts, small(say("Most words wins, then fewest guesses, then first to finish.")))


def _join(race: Race, say: Catalogue) -> Button:
    # Translators: a button that enters a race.
    return Button(say("Join"), actions.JoinRace(race.id), ButtonStyle.success)


def _rematch(race: Race, say: Catalogue) -> Button:
    return Button(say("Rematch"), actions.Rematch(race.id), ButtonStyle.success)
