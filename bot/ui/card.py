"""A reply as a value, and its form on the wire."""

import asyncio
import io
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

import discord
from discord import ui

from bot.store.records import Style

BLURPLE, GREEN, ORANGE, GREY = 0x5865F2, 0x57A35B, 0xF5793A, 0x80848E


class Button(NamedTuple):
    label: str
    custom_id: str  # "handler" or "handler:argument", and never a word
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
    in_place: bool = False  # replaces the private message whose button was pressed
    file: File | None = None  # shown after the first block
    fallback: Sequence[str] = ()  # the blocks to show where files are refused; by default the same

    def without_file(self) -> "Card":
        return replace(self, blocks=self.fallback or self.blocks, file=None)

    def view(self) -> ui.LayoutView:
        items: list[ui.Item[Any]] = []
        for block in filter(None, self.blocks):
            items += [ui.Separator(), ui.TextDisplay(block)] if items else [ui.TextDisplay(block)]
        if self.file:
            address = f"attachment://{self.file.name}"
            picture = self.file.alt and discord.MediaGalleryItem(address, description=self.file.alt)
            items[1:2] = [ui.MediaGallery(picture) if picture else ui.File(address)]  # in place of the first rule
        if self.buttons:
            buttons = (ui.Button[Any](label=b.label, custom_id=b.custom_id, style=b.style) for b in self.buttons)
            items.append(ui.ActionRow(*buttons))
        view = ui.LayoutView(timeout=None).add_item(ui.Container(*items, accent_colour=self.accent))
        view.stop()  # so that the library keeps nothing: presses are routed by id, and work after a restart
        return view

    async def files(self) -> list[discord.File]:
        if self.file is None:
            return []
        data = await asyncio.to_thread(self.file.make)
        return [discord.File(io.BytesIO(data), self.file.name, description=self.file.alt)]


def note(text: str, *buttons: Button) -> Card:
    """A short private message."""
    return Card([text], buttons)


def charted(card: Card, chart: File, style: Style) -> Card:
    """Add a chart. In the text style, and where files are refused, the card's own words tell it all."""
    return card if style == Style.TEXT else replace(card, file=chart)
