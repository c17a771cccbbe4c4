"""What a player is told, in private, of a result that is in no ranking."""

from bot.store.moderation import KeptOut
from wordle.catalogue import Catalogue


def why_kept_out(reason: KeptOut | None, say: Catalogue) -> str:
    if reason == KeptOut.VOIDED:
        return say("An admin has voided your result, so it does not count.")
    return say("An admin has excluded you from this server's rankings.") if reason else ""
