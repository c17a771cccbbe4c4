"""The leaderboards. The first page is public, so they address nobody."""

from bot.service.leaderboard import Leaderboard, Minimum, Ranked, score_of
from bot.store.records import Request, Style
from bot.ui import actions, buttons, nyt, race
from bot.ui.card import Button, Card, Look
from bot.ui.text import MEDALS, lines, player, small
from wordle.catalogue import Catalogue, translatable

_LONGEST_NAME = 14  # so that a rank, a name and points fit one line of a phone
_TITLES = {
    "daily": translatable("Daily leaderboard"),
    "skill": translatable("Skill leaderboard"),
    "nyt": translatable("New York Times leaderboard"),
    "races": translatable("Race leaderboard"),
}
_SCORING = {
    "daily": translatable("A win scores 7, less its guesses and hints, and at least 1."),
    "skill": translatable("Average skill, out of 100, in dailies played without hints."),
    "nyt": nyt.SCORING,
    "races": race.SCORING,
}
_PERIODS = {
    "today": translatable("today"),
    "week": translatable("this week"),
    "last-week": translatable("last week"),
    "month": translatable("this month"),
    "last-month": translatable("last month"),
    "all": translatable("all time"),
}


def leaderboard_card(board: Leaderboard, caller: Request, look: Look, *, public: bool) -> Card:
    say = look.public if public else look.private
    heading = f"### {say(_TITLES[board.contest])} · {say(_PERIODS[board.period])}"
    ranks = [_rank(ranked, ranked.total.player_id == caller.player_id, look.style, say) for ranked in board.ranked]
    page = say("Page {page} of {pages}", page=board.page + 1, pages=board.pages) if board.pages > 1 else ""
    key = lines(small(count_players(board.players, say) if ranks else "", page), small(say(_SCORING[board.contest])))
    minimum = _minimum(board.minimum, player(caller.name, say), say) if board.minimum else ""
    play = [buttons.play_daily(say)] if board.contest in ("daily", "skill") else []
    turns = [
        Button(label, actions.TurnLeaderboard(board.contest, board.period, to))
        for label, to in ((say("Previous page"), board.page - 1), (say("Next page"), board.page + 1))
        if 0 <= to < board.pages
    ]
    return Card(
        [lines(heading, *ranks or [_nobody(board, say)]), lines(key, minimum)],
        play + turns if public else turns or play,
        public=public,
    )


def count_points(points: int, say: Catalogue) -> str:
    return say.plural("{count} point", "{count} points", points)


def count_players(players: int, say: Catalogue) -> str:
    return say.plural("{count} player", "{count} players", players)


def _nobody(board: Leaderboard, say: Catalogue) -> str:
    if not board.minimum:
        return say("Nobody has finished a game in that time.")
    if board.minimum.withholds_all:
        return say("Skill stays private while a puzzle is open. Choose a longer period.")
    return say("Nobody has enough games in that time.")


def _minimum(minimum: Minimum, name: str, say: Catalogue) -> str:
    if minimum.withholds_all:
        return ""
    withheld = small(say("A daily counts here once nobody can play it any more.")) if minimum.withholds else ""
    return lines(_games_needed(minimum, name, say), withheld)


def _games_needed(minimum: Minimum, name: str, say: Catalogue) -> str:
    rule = say.plural(
        "It takes {count} such game to be ranked.", "It takes {count} such games to be ranked.", minimum.games
    )
    if not (lacks := minimum.caller_lacks):
        return small(rule)
    if minimum.period_is_over:
        # Translators: {count} is a number of games.
        own = say.plural("{name} needed {count} more.", "{name} needed {count} more.", lacks, name=name)
    else:
        # Translators: {count} is a number of games.
        own = say.plural("{name} needs {count} more.", "{name} needs {count} more.", lacks, name=name)
    return small(f"{rule} {own}")


def _rank(ranked: Ranked, is_caller: bool, style: Style, say: Catalogue) -> str:
    rank, total = ranked
    medal = f" {MEDALS[rank]}" if rank in MEDALS and score_of(total) and style != Style.TEXT else ""
    # A shared summary may mention a player without naming them. The mention pings nobody.
    name = player(total.name, say, _LONGEST_NAME) if total.name else f"<@{total.player_id}>"
    name = f"**{name}**" if is_caller else name
    if total.skill is None:
        score = count_points(total.points, say)
    else:
        score = say("skill {skill}", skill=say.number(total.skill, 1))
    if total.won is None:
        played = say.plural("{count} game", "{count} games", total.played)
    else:
        # Translators: games won, of games played. With the next sentence, a phone fits 38 characters.
        played = say("Won {won} of {played}", won=say.number(total.won), played=say.number(total.played))
    # Translators: {mean} is a number such as 3.57, the mean number of guesses in the games that a player won.
    mean = say("{mean} guesses per win", mean=say.number(total.mean_guesses, 2)) if total.mean_guesses else ""
    return lines(f"`{rank:>2}.` {name}: **{score}**{medal}", small(played, mean))
