"""A form, which Discord calls a modal."""

from typing import Any, NamedTuple

from discord import ui

from bot.ui.actions import Action

UNIQUE_MARK = "~"  # in a form's id, before the part that only makes it unique
LONGEST_INPUT = 100  # loose, since people type spaces, quotes and spoiler bars around a word


class Form(NamedTuple):
    """A modal that asks for one word."""

    action: Action
    title: str
    label: str
    description: str = ""
    above: str = ""  # markdown, shown over the box

    def modal(self, interaction_id: int) -> ui.Modal:
        # A phone may show what it first saw under an id, so no id is used twice.
        modal = ui.Modal(title=self.title, custom_id=f"{self.action.custom_id}{UNIQUE_MARK}{interaction_id}")
        if self.above:
            modal.add_item(ui.TextDisplay(self.above))
        box = ui.TextInput[Any](custom_id="word", max_length=LONGEST_INPUT)
        modal.add_item(ui.Label(text=self.label, description=self.description or None, component=box))
        modal.stop()  # or the library would keep every modal that is dismissed
        return modal
