"""A form, which Discord calls a modal, and its kinds of field. A field's answer comes back under its name."""

from collections.abc import Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import Any, NamedTuple

import discord
from discord import ui

from bot.ui.actions import Action

UNIQUE_MARK = "~"  # in a form's id, before the part that only makes it unique
LONGEST_INPUT = 100  # loose, since people type spaces, quotes and spoiler bars around a word
_MOST_PARTS = 5


@dataclass(frozen=True)
class Field:
    name: str
    label: str
    description: str = ""
    _: KW_ONLY
    required: bool = True


@dataclass(frozen=True, kw_only=True)
class TextField(Field):
    value: str | None = None

    def control(self) -> ui.Item[Any]:
        return ui.TextInput(custom_id=self.name, default=self.value, required=self.required, max_length=LONGEST_INPUT)


@dataclass(frozen=True, kw_only=True)
class ChoiceField(Field):
    choices: Mapping[str, str]  # the label of each value
    value: str | None

    def control(self) -> ui.Item[Any]:
        options = [
            discord.SelectOption(label=label, value=value, default=value == self.value)
            for value, label in self.choices.items()
        ]
        return ui.Select(custom_id=self.name, options=options, required=self.required, min_values=int(self.required))


@dataclass(frozen=True, kw_only=True)
class ChannelField(Field):
    value: int | None

    def control(self) -> ui.Item[Any]:
        return ui.ChannelSelect(
            custom_id=self.name,
            channel_types=[discord.ChannelType.text, discord.ChannelType.news],
            default_values=[discord.Object(self.value)] if self.value else [],
            required=self.required,
            min_values=int(self.required),
        )


@dataclass(frozen=True, kw_only=True)
class RoleField(Field):
    value: int | None

    def control(self) -> ui.Item[Any]:
        return ui.RoleSelect(
            custom_id=self.name,
            default_values=[discord.Object(self.value)] if self.value else [],
            required=self.required,
            min_values=int(self.required),
        )


class Form(NamedTuple):
    action: Action
    title: str
    fields: Sequence[TextField | ChoiceField | ChannelField | RoleField]
    above: Sequence[str] = ()  # blocks of markdown, shown over the fields
    below: Sequence[str] = ()

    def modal(self, interaction_id: int) -> ui.Modal:
        # A phone may show what it first saw under an id, so no id is used twice.
        modal = ui.Modal(title=self.title, custom_id=f"{self.action.custom_id}{UNIQUE_MARK}{interaction_id}")
        above = _at_most(_MOST_PARTS - len(self.fields) - any(self.below), self.above)
        for block in above:
            modal.add_item(ui.TextDisplay(block))
        for field in self.fields:
            modal.add_item(ui.Label(text=field.label, description=field.description or None, component=field.control()))
        for block in _at_most(_MOST_PARTS - len(self.fields) - len(above), self.below):
            modal.add_item(ui.TextDisplay(block))
        modal.stop()  # or the library would keep every modal that is dismissed
        return modal


def _at_most(room: int, blocks: Sequence[str]) -> list[str]:
    """The last blocks are joined if there are too many."""
    kept = list(filter(None, blocks))
    return kept if len(kept) <= room else [*kept[: room - 1], "\n".join(kept[room - 1 :])]
