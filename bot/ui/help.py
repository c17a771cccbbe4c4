"""How to play: one phone screen, with the rest a tap away."""

from bot.ui import actions, buttons
from bot.ui.card import Button, Card, Look
from bot.ui.style import legend
from bot.ui.text import lines
from wordle.catalogue import Catalogue, translatable

_TOPICS: dict[actions.HelpTopic, tuple[str, str]] = {
    "games": (
        translatable("More games"),
        translatable(
            "`/wordle start` has options: hard mode, 2 or 4 boards, an adversary, twelve languages, "
            "and other word lengths in English.\n"
            "`/practice` is a private game, or a past daily.\n"
            "`/daily hard:True` plays the daily by hard rules, for a star.\n"
            "`/wordle challenge` sets your own word for the others.\n"
            "`/race` gives everyone the same words, against the clock.\n"
            "`/wordle board` shows the game again.\n"
            "`/wordle giveup` ends it."
        ),
    ),
    "results": (
        translatable("Results"),
        translatable(
            "`/review` shows what you could have played.\n"
            "`/solve` helps with a game played elsewhere.\n"
            "`/stats` shows your streaks, points and skill.\n"
            "`/leaderboard` ranks the server, by points or by skill.\n"
            "To count a New York Times result, open your message's **Apps** menu and choose `Count Wordle result`."
        ),
    ),
    "settings": (
        translatable("Settings"),
        translatable(
            "`/style` changes the look: high contrast, pictures, or text for a screen reader.\n"
            "`/remind` sends you a daily reminder.\n"
            "`/privacy` gets or erases your data.\n"
            "`/wordle-admin show` has the server's rules, language, word lists and recap."
        ),
    ),
}


def help_card(look: Look, *, in_server: bool, is_admin: bool) -> Card:
    say = look.private
    rules = lines(f"### {say('How to play')}", say("Find the word in six guesses."), legend(look))
    together = say(
        "**Together:** `/wordle start` begins a game here. Anyone can `/guess`, or ask for a private `/hint`."
    )
    daily = say(
        "**Every day:** `/daily` gives you one private try at the server's word. Fewer guesses earn more points."
    )
    play = [buttons.new_game(say), *([buttons.todays_daily(say)] if in_server else [])]
    more = [Button(say("More"), actions.ShowHelp("games")), *([buttons.set_up(say)] if is_admin else [])]
    return Card([rules, together, daily if in_server else ""], [*play, *more])


def topic_card(topic: actions.HelpTopic, say: Catalogue) -> Card:
    name, text = _TOPICS[topic]
    others = [Button(say(label), actions.ShowHelp(other)) for other, (label, _) in _TOPICS.items() if other != topic]
    return Card([lines(f"### {say(name)}", say(text))], [*others, Button(say("Back"), actions.ShowHelp())])
