"""What a view returns: a card, which is a message, or a form."""

import asyncio
import io
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

import discord
from discord import ComponentType, ui

from bot.store.records import Style
from wordle.catalogue import Catalogue

Json = dict[str, Any]

BLURPLE, GREEN, ORANGE, GREY = 0x5865F2, 0x57A35B, 0xF5793A, 0x80848E
LONGEST_INPUT = 100  # loose, since people type spaces, quotes and spoiler bars around a word


class Look(NamedTuple):
    """How the replies to one interaction are drawn and worded."""

    style: Style
    private: Catalogue  # the player's own language
    public: Catalogue  # the server's


class Button(NamedTuple):
    label: str
    custom_id: str  # "route" or "route:argument:...", and never a secret word
    style: discord.ButtonStyle = discord.ButtonStyle.secondary


class File(NamedTuple):
    name: str
    make: Callable[[], bytes]  # runs off the event loop
    alt: str | None = None  # set for a picture


@dataclass(frozen=True)
class Card:
    """Blocks of markdown in a box, with rules between. Clients cut off a block of over about 100 emoji."""

    blocks: Sequence[str]
    buttons: Sequence[Button] = ()
    accent: int = BLURPLE
    public: bool = False
    in_place: bool = False  # replaces the message whose button was pressed
    dismisses: bool = False  # it is public, and answers the private question whose button was pressed
    file: File | None = None  # shown after the first block
    fallback: Sequence[str] = ()  # the blocks to show where files are refused; by default the same

    def without_file(self) -> "Card":
        return replace(self, blocks=self.fallback or self.blocks, file=None)

    def components(self) -> list[Json]:
        """As Discord's JSON, because the library's objects for it would add a twentieth to the cost of a guess."""
        parts: list[Json] = []
        for block in filter(None, self.blocks):
            text = {"type": ComponentType.text_display.value, "content": block}
            parts += [{"type": ComponentType.separator.value}, text] if parts else [text]
        if self.file:
            parts[1:2] = [_attached(self.file)]  # in place of the first rule
        if self.buttons:
            parts.append({"type": ComponentType.action_row.value, "components": list(map(_pressable, self.buttons))})
        return [{"type": ComponentType.container.value, "accent_color": self.accent, "components": parts}]

    def view(self) -> ui.LayoutView:
        return _View(self.components())

    async def files(self) -> list[discord.File]:
        if self.file is None:
            return []
        data = await asyncio.to_thread(self.file.make)
        return [discord.File(io.BytesIO(data), self.file.name, description=self.file.alt)]


class Form(NamedTuple):
    """A modal that asks for one word."""

    custom_id: str
    title: str
    label: str
    description: str = ""
    above: str = ""  # markdown, shown over the box

    def modal(self) -> ui.Modal:
        modal = ui.Modal(title=self.title, custom_id=self.custom_id)
        if self.above:
            modal.add_item(ui.TextDisplay(self.above))
        box = ui.TextInput[Any](custom_id="word", max_length=LONGEST_INPUT)
        modal.add_item(ui.Label(text=self.label, description=self.description or None, component=box))
        modal.stop()  # or the library would keep every modal that is dismissed
        return modal


def note(text: str, *buttons: Button) -> Card:
    """A short private message."""
    return Card([text], buttons)


def in_place(card: Card) -> Card:
    return replace(card, in_place=True)


def with_chart(card: Card, chart: File, style: Style) -> Card:
    """In the text style, and where files are refused, the card's own words tell it all."""
    return card if style == Style.TEXT else replace(card, file=chart)


class _View(ui.LayoutView):
    def __init__(self, components: list[Json]) -> None:
        super().__init__(timeout=None)
        self._json = components
        self.stop()  # or the library would keep it. Presses are routed by id, and so work after a restart

    def to_components(self) -> list[Json]:
        return self._json

    def has_components_v2(self) -> bool:
        return True


def _pressable(button: Button) -> Json:
    label, custom_id, style = button
    return {"type": ComponentType.button.value, "label": label, "custom_id": custom_id, "style": style.value}


def _attached(file: File) -> Json:
    media = {"url": f"attachment://{file.name}"}
    if file.alt:
        return {"type": ComponentType.media_gallery.value, "items": [{"media": media, "description": file.alt}]}
    return {"type": ComponentType.file.value, "file": media}
