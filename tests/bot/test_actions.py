from datetime import date

import pytest

from bot.ui import actions
from bot.ui.actions import Action

# Each of these is on a message in somebody's channel.
RELEASED = {
    "again": actions.NewGame(),
    "again:hard:4:1:classic": actions.NewGame("hard", 4, 1, "classic"),
    "again:normal:0:1:classic:en:a": actions.NewGame("normal", 0, 1, "classic", "en", "a"),
    "again:normal:5:2:classic:es:": actions.NewGame("normal", 5, 2, "classic", "es", ""),
    "again:normal:5:1:adversarial:en:a:b~c": actions.NewGame("normal", 5, 1, "adversarial", "en", "a:b~c"),
    "guess:1": actions.OpenForm(1),
    "word:1:2": actions.SubmitGuess(1, 2),
    "guess:1:2": actions.OpenForm(1, held_id=2),
    "held:1": actions.PlayHeld(1),
    "challenge": actions.SubmitChallenge(),
    "help": actions.ShowHelp(),
    "help:games": actions.ShowHelp("games"),
    "hint:1:words": actions.TakeHint.of(1, "words"),
    "hint:1:free:best": actions.TakeHint.of(1, "best", free=True),
    "review:1": actions.Review(1),
    "daily": actions.OpenDaily(),
    "daily-word:1": actions.SubmitDailyGuess(1),
    "daily-held:1:2": actions.PlayHeldInDaily(held_id=1, game_id=2),
    "share:1": actions.Share(1),
    "scores:2026-03-04": actions.ListScores(date(2026, 3, 4)),
    "podium:2026-03-02:0": actions.ListPodium(date(2026, 3, 2), 0),
    "remind-off:1": actions.TurnOffReminder(1),
    "race:1": actions.JoinRace(1),
    "race-guess:1": actions.OpenRaceForm(1),
    "race-word:1": actions.SubmitRaceGuess(1),
    "race-held:1:2": actions.PlayHeldInRace(held_id=1, game_id=2),
    "race-scores:1": actions.ShowScoreboard(1),
    "race-end:1": actions.AskToEndRace(1),
    "race-again:1": actions.Rematch(1),
    "erase": actions.EraseData(),
    "keep": actions.KeepData(),
    "vetoes": actions.ListVetoes(),
    "champion-off": actions.TurnOffChampion(),
    "history-read:1": actions.ReadHistory(1),
    "history-pause:1": actions.PauseHistory(1),
    "history-show:1": actions.ShowHistory(1),
}


def test_every_released_id_is_read_and_built_as_it_was():
    assert {custom_id: Action.read(custom_id) for custom_id in RELEASED} == RELEASED
    assert [action.custom_id for action in RELEASED.values()] == list(RELEASED)


@pytest.mark.parametrize("custom_id", ["", "nothing", "guess", "guess:x", "guess:1:2:3", "hint:1:all", "help:x"])
def test_an_id_that_the_bot_does_not_make_is_no_action(custom_id):
    assert Action.read(custom_id) is None
