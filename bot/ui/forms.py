"""The modal that asks for one word."""

from typing import Any, NamedTuple

import discord
from discord import ui

LONGEST_INPUT = 100  # loose, since people type spaces, quotes and spoiler bars around a word
_LONGEST_DESCRIPTION = 100


class Form(NamedTuple):
    custom_id: str
    title: str
    label: str
    description: str

    def modal(self) -> ui.Modal:
        modal = ui.Modal(title=self.title, custom_id=self.custom_id)
        box = ui.TextInput[Any](custom_id="word", max_length=LONGEST_INPUT)
        modal.add_item(ui.Label(text=self.label, description=self.description[:_LONGEST_DESCRIPTION], component=box))
        modal.stop()  # or the library would keep every modal that is dismissed
        return modal


def typed_word(interaction: discord.Interaction) -> str:
    data: Any = interaction.data
    return str(data["components"][0]["component"]["value"])
