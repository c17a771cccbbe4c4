"""What a game is called."""

from bot.service.policy import Players, policy_of
from bot.store.records import Kind, Place, StoredGame
from bot.ui.text import escaped, player
from wordle.catalogue import Catalogue, translatable
from wordle.game import Difficulty, Mode
from wordle.language import language_for

STAR = "⭐"  # marks a daily played by hard rules

_KIND_NAMES = {
    Kind.RACE: translatable("Race"),
    # Translators: the title of a game that counts for nothing, and a button that starts one.
    Kind.PRACTICE: translatable("Practice"),
}
_VARIANT_NAMES = {
    Difficulty.HARD: translatable("Hard"),
    Difficulty.ULTRA: translatable("Ultra"),
    Mode.ADVERSARIAL: translatable("Adversarial"),
}


def title(stored: StoredGame, say: Catalogue, list_name: str = "") -> str:
    rules = stored.game.rules
    # A reader would take the words to be in their own language, so any other is named.
    words = escaped(list_name) or ("" if say.locale.startswith(rules.language) else language_for(rules.language).name)
    daily = say("Daily #{number}", number=stored.number) if stored.number else ""
    if stored.day:
        hard = f"{say(_VARIANT_NAMES[rules.difficulty])} {STAR}" if rules.difficulty in _VARIANT_NAMES else ""
        return " · ".join(filter(None, [daily, say.day(stored.day), words, hard]))
    has_setter = policy_of(stored.kind).players == Players.ALL_BUT_STARTER
    kind = say(_KIND_NAMES[stored.kind]) if stored.kind in _KIND_NAMES else "Wordle"
    parts = [
        say("{name}'s challenge", name=player(stored.starter_name, say)) if has_setter else kind,
        daily,
        words,
        *(say(_VARIANT_NAMES[variant]) for variant in (rules.difficulty, rules.mode) if variant in _VARIANT_NAMES),
        say.plural("{count} letter", "{count} letters", rules.length) if rules.length != 5 else "",
        say.plural("{count} board", "{count} boards", rules.boards) if rules.boards > 1 else "",
    ]
    return " · ".join(filter(None, parts))


def name_among_others(stored: StoredGame, say: Catalogue) -> str:
    """For a message that does not show the board, to a player who may have several games open."""
    if stored.kind == Kind.CHANNEL and stored.place != Place.DM:
        return say("This channel's game")
    return title(stored, say)
