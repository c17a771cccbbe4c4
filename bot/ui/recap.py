"""The daily recap, and the private pages that name the players whom it could only count."""

from collections.abc import Callable
from datetime import date
from functools import partial
from itertools import groupby
from math import ceil
from typing import NamedTuple

from bot.service.highlights import Highlights
from bot.service.podium import Podium, Score
from bot.service.recap import Yesterday
from bot.ui import actions, buttons
from bot.ui.card import GREEN, Button, Card, length_of
from bot.ui.leaderboard import count_players, count_points
from bot.ui.text import MEDALS, lines, player, small
from wordle.catalogue import Catalogue
from wordle.game import Rules

# Characters for names. With the longest labels and sentences, the recap stays within a card's 4,000.
_ROOM_FOR_DAYS_WINNERS, _ROOM_FOR_PODIUMS = 1300, 700
_ROOM_FOR_HIGHLIGHT = 100
_ROOM_FOR_OTHERS = 600  # they are named only while the whole list is this short, so that it suits a phone
_NAMES_A_PAGE = 50


class _Group(NamedTuple):
    """Players with the same score."""

    label: str
    names: list[str]
    is_first: bool


def recap_card(
    yesterday: Yesterday | None, last_week: Podium | None, last_month: Podium | None, say: Catalogue
) -> Card:
    """Only the word is given away: the guesses would hint at it for anyone still playing."""
    blocks, more = [], []
    if yesterday:
        results, names_all = _listed(_score_groups(yesterday.scores, say), _ROOM_FOR_DAYS_WINNERS, say)
        nobody = say("Nobody finished it.") if yesterday.word else say("Nobody has finished yet.")
        blocks += [_heading(yesterday, say), results or nobody, _highlights(yesterday.highlights, say)]
        if not names_all:
            more.append(Button(say("All results"), actions.ListScores(yesterday.day)))
    periods = [
        # Translators: a heading, then a button.
        (last_week, say("Last week's podium"), say("Week's podium"), actions.ListPodium),
        # Translators: a heading, then a button.
        (last_month, say("Last month's podium"), say("Month's podium"), actions.ListMonthsPodium),
    ]
    podiums = [(podium, title, label, action) for podium, title, label, action in periods if podium and podium.steps]
    for podium, title, label, action in podiums:
        steps, names_all = _listed(_podium_groups(podium, say), _ROOM_FOR_PODIUMS // len(podiums), say)
        may_change = "" if podium.is_final else small(say("Someone is still playing, so this may change."))
        blocks.append(lines(f"### {title}", steps, may_change))
        if not names_all:
            more.append(Button(label if len(podiums) > 1 else say("Whole podium"), action(podium.first)))
    blocks.append(_invitation(yesterday, say))
    return Card(blocks, [buttons.play_daily(say), *more], GREEN)


def scores_page(day: date, scores: dict[Score, list[str | None]], page: int, say: Catalogue) -> Card:
    return _page(
        f"{say('All results')} · {say.day(day)}",
        _score_groups(scores, say),
        partial(actions.ListScores, day),
        page,
        say,
    )


def podium_page(podium: Podium, turn_to: Callable[[int], actions.Action], page: int, say: Catalogue) -> Card:
    title = f"{say('Whole podium')} · {say.day(podium.first)} \N{EN DASH} {say.day(podium.last)}"
    return _page(title, _podium_groups(podium, say), turn_to, page, say)


def _heading(yesterday: Yesterday, say: Catalogue) -> str:
    title = f"### {say('Daily #{number}', number=yesterday.number)} · {say.day(yesterday.day)}"
    if yesterday.word:
        return lines(title, say("The word was **{word}**.", word=yesterday.word))
    return lines(title, say("Someone is still playing: no spoilers."))


def _highlights(highlights: Highlights, say: Catalogue) -> str:
    def named(names: list[str | None]) -> str:
        joined = ", ".join(player(name, say) for name in names)
        return joined if length_of([joined]) <= _ROOM_FOR_HIGHLIGHT else count_players(len(names), say)

    (best, unluckiest, solver), told = highlights, []
    if best:
        told.append("🎯 " + say("Best played: {names} (skill {skill})", names=named(best.names), skill=best.figure))
    if unluckiest:
        luck, names = unluckiest
        told.append("🌧\ufe0f " + say("Unluckiest: {names} (luck {luck})", names=named(names), luck=luck))
    if solver:
        score = f"**{solver.guesses or 'X'}/{Rules().turns}**"
        beaten = say("Beat the solver's {score}: {names}", score=score, names=named(solver.beaten_by))
        told.append("🤖 " + (beaten if solver.beaten_by else say("The solver scored {score}.", score=score)))
    return lines(*told)


def _invitation(yesterday: Yesterday | None, say: Catalogue) -> str:
    ready = say("Today's puzzle is ready.")
    if yesterday is None:
        return lines(f"### {ready}", say("Everyone gets the same word, and plays it once, in private."))
    if not yesterday.streak:
        return lines(say("Start a group streak!"), ready)
    streak = say.plural("Group streak: **{count} day**.", "Group streak: **{count} days**.", yesterday.streak)
    return lines(f"🔥 {streak}", ready)


def _score_groups(scores: dict[Score, list[str | None]], say: Catalogue) -> list[_Group]:
    best, groups = max((score.points for score in scores), default=0), []
    for score, names in scores.items():
        label = f"**{score.guesses or 'X'}/{Rules().turns}**"
        if score.hinted:
            label += f" 💡 {count_points(score.points, say)}"
        is_first = score.points == best > 0
        groups.append(_Group(f"👑 {label}" if is_first else label, [player(name, say) for name in names], is_first))
    return groups


def _podium_groups(podium: Podium, say: Catalogue) -> list[_Group]:
    return [
        _Group(f"{MEDALS[rank]} **{count_points(points, say)}**", [player(name, say) for name in names], rank == 1)
        for rank, points, names in podium.steps
    ]


def _listed(groups: list[_Group], room_for_first: int, say: Catalogue) -> tuple[str, bool]:
    """A line for each group, and whether all are named. A group is named whole, or else counted."""
    told, used, fits = [], 0, True
    for label, names, is_first in groups:
        joined = ", ".join(names)
        used += length_of([joined])
        fits = fits and used <= (room_for_first if is_first else min(room_for_first, _ROOM_FOR_OTHERS))
        told.append(f"{label} · {joined if fits else count_players(len(names), say)}")
    return lines(*told), fits


def _page(
    title: str, groups: list[_Group], turn_to: Callable[[int], actions.Action], page: int, say: Catalogue
) -> Card:
    everyone = [(group.label, name) for group in groups for name in group.names]
    pages = ceil(len(everyone) / _NAMES_A_PAGE) or 1
    page = min(page, pages - 1)  # players may have erased their results since the button was made
    shown = groupby(everyone[page * _NAMES_A_PAGE :][:_NAMES_A_PAGE], key=lambda entry: entry[0])
    told = [f"{label} · {', '.join(name for _, name in entries)}" for label, entries in shown]
    turns = [(say("Previous page"), page - 1), (say("Next page"), page + 1)]
    return Card(
        [lines(f"### {title}", *told, small(f"{page + 1}/{pages}"))],
        [Button(label, turn_to(to)) for label, to in turns if 0 <= to < pages],
    )
