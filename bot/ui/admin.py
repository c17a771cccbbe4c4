"""A server's settings, as its admins see them."""

from collections.abc import Sequence

from discord import ButtonStyle

from bot.service import admin, timezones
from bot.service.admin import Overview
from bot.service.calendar import Calendar
from bot.service.champion import RoleFault
from bot.store.claims import UNCONFIRMED
from bot.store.records import Style
from bot.store.servers import ServerSettings
from bot.ui import actions, buttons, uploads
from bot.ui.card import LONGEST_TEXT, Button, Card, length_of, note
from bot.ui.champion import champion_buttons, champion_lines
from bot.ui.daily import next_puzzle
from bot.ui.refusals import invitation_needed, refusal_card
from bot.ui.set_up import zone_buttons
from bot.ui.style import STYLE_NAMES
from bot.ui.text import lines, relative, small
from wordle.catalogue import Catalogue, translatable
from wordle.language import LANGUAGES

_PERMISSIONS = {"view_channel": translatable("View Channel"), "send_messages": translatable("Send Messages")}
_PROBLEMS = {
    "10003": translatable("The channel no longer exists."),
    "50001": translatable("I lack the View Channel permission there."),
    "50013": translatable("I lack the Send Messages permission there."),
    UNCONFIRMED: translatable("Discord never confirmed it, and I did not risk posting it twice."),
}


def settings_card(
    overview: Overview,
    lacking: Sequence[str],
    role_fault: RoleFault | None,
    now: int,
    say: Catalogue,
    invite_link: str | None = None,
) -> Card:
    """`lacking` names the permissions that the bot needs in the recap's channel, as discord.py does.

    `invite_link` is given if the bot is not a member of the server.
    """
    settings, tracked = overview.settings, ""
    hints = (
        say("**Hints** are allowed in the daily.") if settings.daily_hints else say("**Hints** are off in the daily.")
    )
    if overview.tracked_channel_id:
        tracked = say("**Tracked channel** {channel}", channel=f"<#{overview.tracked_channel_id}>")
    # The first three blocks are what the first three buttons change.
    blocks = [
        lines(
            f"### {say('Wordle settings')}",
            f"⚠️ {invitation_needed(invite_link, say)}" if invite_link else "",
            _zone(settings, now, say),
            *_recap(overview, lacking, now, say),
            _language(overview, say),
        ),
        lines(
            small(say("Daily options")), hints, champion_lines(overview.champion, role_fault, say), _live(settings, say)
        ),
        lines(small(say("Rules")), _rules(settings, say)),
        uploads.overview(overview.own_lists, settings.daily_list, overview.todays_list_differs, say),
        tracked,
    ]
    offered = [
        buttons.set_up(say)._replace(action=actions.OpenSetUp("here"), style=ButtonStyle.primary),
        Button(say("Daily options"), actions.OpenDailyOptions()),
        Button(say("Rules"), actions.OpenRules()),
        *champion_buttons(overview.champion, say),
    ]
    vetoes, menus = veto_list(overview.vetoed, say), uploads.list_menus(overview.own_lists, say)
    if length_of([*blocks, vetoes, *(small(menu.title) for menu in menus)]) > LONGEST_TEXT:
        return Card(blocks, [*offered, Button(say("Vetoed words"), actions.ListVetoes())], menus=menus)
    return Card([*blocks, vetoes if overview.vetoed else ""], offered, menus=menus)


def veto_list(words: Sequence[str], say: Catalogue) -> str:
    return say("**Vetoed** {words}", words=f"||{', '.join(words)}||" if words else say.number(0))


def rules_changed(overview: Overview, say: Catalogue) -> Card:
    return note(lines(_rules(overview.settings, say), _language(overview, say)))


def _zone(settings: ServerSettings, now: int, say: Catalogue) -> str:
    calendar = Calendar.of(settings)
    zone = say("**Time zone** is not set, so days end at midnight UTC. Press **Set up** to choose one.")
    if settings.zone_is_set:
        zone = say(
            "**Time zone** `{zone}`, where it is {time} now.",
            zone=timezones.label(settings.timezone),
            time=f"{calendar.local_time(now):%H:%M}",
        )
    return lines(zone, small(next_puzzle(calendar.end_of(calendar.today(now)), say)))


def _live(settings: ServerSettings, say: Catalogue) -> str:
    if settings.recap_channel_id is None:
        return say("**Live results** need a channel for the recap.") if settings.live_results else ""
    if settings.live_results:
        return say("**Live results** are on: I show who has finished today, in the recap's channel.")
    return say("**Live results** are off. They show who has finished today, in the recap's channel.")


def _language(overview: Overview, say: Catalogue) -> str:
    chosen, todays = overview.settings.language, overview.todays_language
    state = say("**Language** is not set: words are English, and messages follow Discord's language.")
    if chosen:
        state = say("**Language** is {language}.", language=LANGUAGES[chosen].name)
    if not todays or todays == (chosen or "en"):
        return state
    # Translators: {language} is a language's own name for itself, such as Deutsch.
    stays = say("Today's daily has already begun, so its language stays {language}.", language=LANGUAGES[todays].name)
    return lines(state, stays)


def _rules(settings: ServerSettings, say: Catalogue) -> str:
    turns = (
        say("**Turns** alternate.")
        if settings.alternate_turns
        else say("**Turns** are free: anyone can guess at any time.")
    )
    offensive = (
        say("**Offensive guesses** are refused.")
        if settings.refuse_offensive
        else say("**Offensive guesses** are allowed.")
    )
    style = say(STYLE_NAMES[Style(settings.style or Style.EMOJI)])
    return lines(turns, offensive, say("**Default style:** {style}.", style=style))


def recap_off(say: Catalogue) -> Card:
    return note(say("The recap is off. `/daily` still works, and **Set up** turns it back on."), buttons.set_up(say))


def vetoed(word: str, say: Catalogue) -> Card:
    return note(
        say(
            "**{word}** is vetoed: games and puzzles that begin from now on will not have it as an answer or a hint. "
            "It can still be guessed.",
            word=word,
        )
    )


def unvetoed(word: str, say: Catalogue) -> Card:
    return note(say("**{word}** is no longer vetoed.", word=word))


def _recap(overview: Overview, lacking: Sequence[str], now: int, say: Catalogue) -> list[str]:
    settings, due_at = overview.settings, overview.recap_due_at
    time = f"{settings.recap_hour}:00"
    if settings.recap_channel_id is None:
        return [say("**Recap** off. Choose a channel to get yesterday's results at {time}.", time=time)]
    state = say("**Recap** in {channel} at {time}.", channel=f"<#{settings.recap_channel_id}>", time=time)
    problem = _problem(settings.recap_problem, say) if settings.recap_problem else ""
    if due_at is None:
        restart = say("Fix that, then run `/wordle-admin daily` to restart it.")
        warnings = [f"{say('It stopped after several refusals in a row.')} {problem} {restart}"]
    else:
        resting = say("It is resting after a week with no players, until someone plays the daily.")
        coming = say("The next goes out {when}.", when=relative(max(due_at, now + 10)))
        state += f" {resting if overview.recap_rests else coming}"
        warnings = [f"{say('The last one had trouble.')} {problem}"] if problem else []
    if lacking:
        needed = say.all_of(f"**{say(_PERMISSIONS[name])}**" for name in lacking)
        warnings.append(say("I can't post there until you give me {permissions} in that channel.", permissions=needed))
    return [state, *(f"⚠️ {warning}" for warning in warnings)]


def _problem(code: str, say: Catalogue) -> str:
    return say(_PROBLEMS[code]) if code in _PROBLEMS else say("Discord refused it, with the code {code}.", code=code)


@refusal_card.register
def _(refusal: admin.UnknownTimeZone, say: Catalogue) -> Card:
    problem = say(
        "I can't tell the time zone from that. Type your country or a large city near you, and pick from the list."
    )
    offer = say("Or press your place and time below, which sets only the time zone.") if refusal.possible else ""
    text = lines(problem, offer, small(say("No setting was changed.")))
    return note(text, *zone_buttons(refusal.possible, refusal.at, say))


@refusal_card.register
def _(refusal: admin.TooManyVetoes, say: Catalogue) -> Card:
    return note(
        say.plural(
            "A server can veto {count} word. Free a place with `/wordle-admin unveto`.",
            "A server can veto {count} words. Free a place with `/wordle-admin unveto`.",
            admin.MOST_VETOES,
        )
    )


@refusal_card.register
def _(refusal: admin.NotVetoed, say: Catalogue) -> Card:
    return note(say("{word} is not vetoed. `/wordle-admin show` lists the words that are.", word=refusal.word))
