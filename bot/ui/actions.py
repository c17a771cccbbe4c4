"""What each button and form does. Its id is built from these and read back into them, so the two cannot disagree.

An id is the route and then each field, with colons between. Old messages stay in channels, so never change a route or
the order of its fields. An id never holds a secret word, and names its game so that it cannot play in the next one.
"""

from dataclasses import dataclass, fields
from datetime import date
from typing import Any, ClassVar, Literal, cast, dataclass_transform, get_args, get_origin

from bot.service.hint import HintKind
from bot.service.leaderboard import Contest, Period
from bot.service.list_drafts import Control
from bot.store.all_results import Source
from wordle.game import Difficulty, Mode

HelpTopic = Literal["games", "results", "settings"]


@dataclass_transform(frozen_default=True)
class Action:
    route: ClassVar[str]
    _by_route: ClassVar[dict[str, Any]] = {}

    def __init_subclass__(cls, route: str) -> None:
        cls.route, cls._by_route[route] = route, dataclass(frozen=True)(cls)

    @property
    def custom_id(self) -> str:
        return ":".join([self.route, *(str(value) for value in vars(self).values() if value is not None)])

    @classmethod
    def read(cls, custom_id: str) -> "Action | None":
        """None for an id that the bot does not make. The last field may hold colons."""
        route, colon, rest = custom_id.partition(":")
        try:
            kinds = [field.type for field in fields(cls._by_route[route])]
            texts = rest.split(":", len(kinds) - 1) if colon else []
            action: Action = cls._by_route[route](*map(_value, kinds, texts))
        except (KeyError, TypeError, ValueError):
            return None
        return action


def _value(kind: Any, text: str) -> object:
    if get_origin(kind) is Literal:
        return {choice: choice for choice in get_args(kind)}[text]
    if optional := get_args(kind):
        return _value(optional[0], text)
    return date.fromisoformat(text) if kind is date else kind(text)


# The channel's game


class NewGame(Action, route="again"):
    """Play again names the last game's variant. The oldest such buttons stop at the mode."""

    difficulty: Difficulty | None = None
    length: int | None = None  # 0 for any that the list has
    boards: int | None = None
    mode: Mode | None = None
    language: str | None = None
    list_name: str | None = None


class OpenForm(Action, route="guess"):
    game_id: int
    held_id: int | None = None  # of a refused guess, which the form shows again


class SubmitGuess(Action, route="word"):
    game_id: int
    guesses_seen: int


class PlayHeld(Action, route="held"):
    held_id: int


class NewChallenge(Action, route="new-challenge"):
    pass


class SubmitChallenge(Action, route="challenge"):
    pass


class ShowHelp(Action, route="help"):
    topic: HelpTopic | None = None


# Hints and reviews


class TakeHint(Action, route="hint"):
    game_id: int
    offer: Literal[HintKind, "free:nudge", "free:words", "free:letters", "free:best"]  # free if the button says so

    @classmethod
    def of(cls, game_id: int, kind: HintKind, *, free: bool = False) -> "TakeHint":
        return cls(game_id, cast(HintKind, f"free:{kind}") if free else kind)

    @property
    def kind(self) -> HintKind:
        return cast(HintKind, self.offer.removeprefix("free:"))


class ChooseGameForHint(Action, route="hint-in"):
    game_id: int
    kind: HintKind


class Review(Action, route="review"):
    game_id: int


# The daily


class OpenDaily(Action, route="daily"):
    results_of: date | None = None  # only marks that date's live results, so that they can be found in the channel


class SubmitDailyGuess(Action, route="daily-word"):
    game_id: int


class PlayHeldInDaily(Action, route="daily-held"):
    held_id: int
    game_id: int


class Share(Action, route="share"):
    game_id: int


class ListScores(Action, route="scores"):
    day: date
    page: int | None = None  # the recap's own button has none, and must not replace the recap


class ListPodium(Action, route="podium"):
    monday: date
    page: int | None = None


class ListMonthsPodium(Action, route="month-podium"):
    first: date
    page: int | None = None


class TurnOffReminder(Action, route="remind-off"):
    server_id: int


# Standings


class TurnLeaderboard(Action, route="ranks"):
    contest: Contest
    period: Period
    page: int


class PostStats(Action, route="post-stats"):
    player_id: int
    name: str  # a press does not bring another player's


# Practice


class OpenPractice(Action, route="practice"):
    game_id: int


class SubmitPracticeGuess(Action, route="practice-word"):
    game_id: int


class PlayHeldInPractice(Action, route="practice-held"):
    held_id: int
    game_id: int


class GiveUpPractice(Action, route="practice-end"):
    game_id: int


class PracticeAgain(Action, route="practice-again"):
    game_id: int


class ReplayMissed(Action, route="practice-missed"):
    pass


# Races


class JoinRace(Action, route="race"):
    race_id: int


class OpenRaceForm(Action, route="race-guess"):
    game_id: int
    held_id: int | None = None


class SubmitRaceGuess(Action, route="race-word"):
    game_id: int


class PlayHeldInRace(Action, route="race-held"):
    held_id: int
    game_id: int


class ShowScoreboard(Action, route="race-scores"):
    race_id: int


class AskToEndRace(Action, route="race-end"):
    race_id: int


class EndRace(Action, route="race-end-now"):
    race_id: int
    unfinished: int  # how many players the question said were still playing


class Rematch(Action, route="race-again"):
    race_id: int


# A player's own data


class RemoveResult(Action, route="remove-result"):
    player_id: int
    puzzle: int
    guesses: int | None = None  # none for a loss


class EraseData(Action, route="erase"):
    pass


class KeepData(Action, route="keep"):
    pass


# For admins


class OpenSetUp(Action, route="set-up"):
    reply: Literal["here"] | None = None  # in place of the button's message. A welcome or a board must stay
    city: str | None = None  # as it was typed last time


class SubmitSetUp(Action, route="set-up-form"):
    reply: Literal["here"] | None = None


class ChooseZone(Action, route="zone"):
    zone: str


class OpenDailyOptions(Action, route="daily-options"):
    pass


class SubmitDailyOptions(Action, route="daily-options-form"):
    pass


class OpenRules(Action, route="rules"):
    pass


class SubmitRules(Action, route="rules-form"):
    pass


class ListVetoes(Action, route="vetoes"):
    pass


class ChangeReading(Action, route="list-reading"):
    draft: int
    control: Control


class SaveList(Action, route="list-save"):
    draft: int
    preview_id: int
    replaces: int | None = None  # the list that the preview said it would


class DiscardList(Action, route="list-discard"):
    draft: int


class ShowList(Action, route="list-show"):
    pass


class ConfirmChampion(Action, route="champion-confirm"):
    role_id: int


class TurnOffChampion(Action, route="champion-off"):
    pass


class ListResults(Action, route="results"):
    player_id: int
    page: int


class VoidResult(Action, route="void"):
    player_id: int
    page: int
    source: Source
    key: int
    undo: Literal["undo"] | None = None


class ExcludePlayer(Action, route="exclude"):
    player_id: int
    page: int
    undo: Literal["undo"] | None = None


class ReadHistory(Action, route="history-read"):
    channel_id: int


class PauseHistory(Action, route="history-pause"):
    channel_id: int


class ShowHistory(Action, route="history-show"):
    channel_id: int
