"""The forms that change a server's settings."""

from collections.abc import Sequence
from zoneinfo import ZoneInfo

from babel import Locale
from babel.dates import get_timezone_location

from bot.service import timezones
from bot.service.admin import Overview
from bot.service.calendar import Calendar
from bot.service.wordlists import DEFAULT_NAME
from bot.store.records import Style
from bot.store.servers import ServerSettings
from bot.ui import actions
from bot.ui.card import Button, Card, note
from bot.ui.form import ChannelField, ChoiceField, Form, RoleField, TextField
from bot.ui.refusals import invitation_needed
from bot.ui.style import STYLE_NAMES
from bot.ui.text import lines, small
from wordle.catalogue import Catalogue
from wordle.language import LANGUAGES

_MOST_ZONES = 10
_LONGEST_KEPT = 40  # of a typed place, so that it fits a button's id even if each character counts twice


def set_up_form(
    action: actions.SubmitSetUp, settings: ServerSettings, typed: str | None, invite_link: str | None, say: Catalogue
) -> Form:
    channel = ChannelField(
        "channel",
        say("Channel for the daily recap"),
        say("I post the daily's results there. Leave it empty for no recap."),
        value=settings.recap_channel_id,
        required=False,
    )
    city = TextField(
        "city",
        say("Your city or country"),
        say("Each day's puzzle opens at midnight there."),
        value=typed or (timezones.label(settings.timezone) if settings.zone_is_set else None),
        required=settings.zone_is_set,  # a zone can be changed, but not taken away
    )
    language = ChoiceField(
        "language",
        say("Language"),
        say("For the words and public messages. If it is empty, words are English."),
        choices={code: language.name for code, language in LANGUAGES.items()},
        value=settings.language,
        required=False,
    )
    above = invitation_needed(invite_link, say) if invite_link else ""
    return Form(action, say("Set up Wordle"), [channel, city, language], [above])


def which_zone(typed: str, zones: Sequence[str], now: int, say: Catalogue) -> Card:
    """For a place that gives no one time zone. `zones` are those that it may mean."""
    problem = say("I don't know that place. Press **Try again**, and type your country or a large city near you.")
    if len(zones) == 1:
        problem = say(
            "If this is your place and time, press it. If not, press **Try again** and type a large city near you."
        )
    elif zones:
        problem = say("Which of these has your time? If none does, press **Try again** and type a large city near you.")
    saved = small(say("The time zone has not changed. Your other answers are saved."))
    again = Button(say("Try again"), actions.OpenSetUp("here", typed[:_LONGEST_KEPT]))
    return note(lines(problem, saved), *zone_buttons(zones, now, say), again)


def zone_buttons(zones: Sequence[str], now: int, say: Catalogue) -> list[Button]:
    return [
        Button(f"{_place(zone, say)} {Calendar(zone).local_time(now):%H:%M}", actions.ChooseZone(zone))
        for zone in zones[:_MOST_ZONES]
    ]


def daily_form(overview: Overview, role_id: int | None, say: Catalogue) -> Form:
    settings = overview.settings
    hour = ChoiceField(
        "hour",
        say("Time of the recap"),
        say("In the server's time zone."),
        choices={str(hour): f"{hour}:00" for hour in range(24)},
        value=str(settings.recap_hour),
    )
    live = ChoiceField(
        "live",
        say("Live results"),
        say("One message in the recap's channel shows who has finished today's puzzle."),
        choices={"on": say("Show them"), "off": say("Don't show them")},
        value="on" if settings.live_results else "off",
    )
    hints = ChoiceField(
        "hints",
        say("Hints in the daily"),
        choices={"allow": say("Allowed"), "refuse": say("Not allowed")},
        value="allow" if settings.daily_hints else "refuse",
    )
    champion = RoleField(
        "champion",
        say("Champion role"),
        say("It moves to each week's winners. Leave it empty for none."),
        value=role_id,
        required=False,
    )
    word_list = ChoiceField(
        "list",
        say("Word list of the next puzzles"),
        choices={DEFAULT_NAME: say("The default words")} | {own.name: own.name for own in overview.own_lists},
        value=settings.daily_list or DEFAULT_NAME,
    )
    lists = [word_list] if overview.own_lists else []
    lives = [live] if settings.recap_channel_id else []
    return Form(actions.SubmitDailyOptions(), say("Daily options"), fields=[hour, hints, champion, *lists, *lives])


def rules_form(settings: ServerSettings, say: Catalogue) -> Form:
    turns = ChoiceField(
        "turns",
        say("Turns in a channel's game"),
        say("If they alternate, nobody takes two running within 30 seconds, once others have joined."),
        choices={"free": say("Anyone, at any time"), "alternate": say("Players alternate")},
        value="alternate" if settings.alternate_turns else "free",
    )
    offensive = ChoiceField(
        "offensive",
        say("Offensive guesses on a shared board"),
        choices={"allow": say("Allowed"), "refuse": say("Not allowed")},
        value="refuse" if settings.refuse_offensive else "allow",
    )
    styles: dict[str, str] = {style: say(name) for style, name in STYLE_NAMES.items()}
    style = ChoiceField(
        "style",
        say("Default style"),
        say("For players who have not chosen their own."),
        choices=styles,
        value=settings.style or Style.EMOJI,
    )
    return Form(actions.SubmitRules(), say("Rules"), fields=[turns, offensive, style])


def _place(zone: str, say: Catalogue) -> str:
    """With its country, which tells a town from its namesakes."""
    if not (code := timezones.country_of(zone)):
        return timezones.label(zone)
    city = get_timezone_location(ZoneInfo(zone), say.locale, return_city=True)
    return ", ".join(dict.fromkeys([city, Locale.parse(say.locale).territories.get(code, code)]))
