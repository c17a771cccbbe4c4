"""The champion role, as a server's admins see it."""

from bot.service.champion import ChampionStatus, RoleFault, UnfitRole
from bot.ui import actions
from bot.ui.card import Button, Card, note
from bot.ui.refusals import refusal_card
from bot.ui.text import lines
from wordle.catalogue import Catalogue, translatable

_PROBLEMS: dict[str, str] = {
    RoleFault.DELETED: translatable("That role no longer exists. Choose another."),
    RoleFault.EVERYONE: translatable("Everyone has that role already. Make a new one for the champions."),
    RoleFault.MANAGED: translatable("Discord or an app manages that role. Make a new one for the champions."),
    RoleFault.MODERATES: translatable(
        "That role has moderation rights, in the server or in a channel. Choose one that has none."
    ),
    RoleFault.BOT_LACKS_PERMISSION: translatable(
        "I lack the Manage Roles permission. Give it to my role in Server Settings."
    ),
    RoleFault.ABOVE_BOT: translatable(
        "That role is too high for me to give. Drag it below my role in Server Settings."
    ),
    RoleFault.ADMIN_CANNOT_GIVE: translatable(
        "You can only choose a role that you could give yourself: you need Manage Roles, and a role above it."
    ),
    "50013": translatable("I need the Manage Roles permission, and a role above the one to move."),
}


def champion_lines(status: ChampionStatus, fault: RoleFault | None, say: Catalogue) -> str:
    """`fault` is what is wrong with the role at this moment, which may be before any try has failed."""
    state = say("**Champion role** off. Choose one to reward each week's winners.")
    if status.role_id:
        state = say("**Champion role** {role} moves to the week's winners each Monday.", role=f"<@&{status.role_id}>")
        state += " " + say("I check its rights in the server and in the channels that I can view.")
    if not (problems := [fault] if fault else status.problems):
        return state
    causes = (
        say(_PROBLEMS[code]) if code in _PROBLEMS else say("Discord refused it, with the code {code}.", code=code)
        for code in problems
    )
    again = say("I will try again within a day, or when you run `/wordle-admin daily`.") if status.problems else ""
    return lines(state, " ".join(["⚠️", say("I can't move the champion role."), *causes, again]).strip())


def champion_buttons(status: ChampionStatus, say: Catalogue) -> list[Button]:
    return [Button(say("Turn off the champion role"), actions.TurnOffChampion())] if status.role_id else []


def ask_to_confirm(role_id: int, say: Catalogue) -> Card:
    checked = say(
        "{role} has no moderation rights in the server, or in the channels that I can view. Some channels are hidden "
        "from me, so check yourself that it has none there: each week's winners would get them.",
        role=f"<@&{role_id}>",
    )
    waiting = say("It is not the champion role until you confirm. Any other settings that you gave are saved.")
    return note(lines(checked, waiting), Button(say("Confirm the champion role"), actions.ConfirmChampion(role_id)))


@refusal_card.register
def _(refusal: UnfitRole, say: Catalogue) -> Card:
    return note(f"{say(_PROBLEMS[refusal.fault])} {say('No setting was changed.')}")
