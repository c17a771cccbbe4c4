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

_ROW, _BUTTON, _TEXT, _GALLERY, _FILE, _RULE, _BOX = 1, 2, 10, 12, 13, 14, 17  # Discord's component types
_Json = dict[str, Any]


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
        return _ReadyMade(self.components())

    def components(self) -> list[_Json]:
        parts: list[_Json] = []
        for block in filter(None, self.blocks):
            text = {"type": _TEXT, "content": block}
            parts += [{"type": _RULE, "divider": True, "spacing": 1}, text] if parts else [text]
        if self.file:
            parts[1:2] = [_attached(self.file)]  # in place of the first rule
        if self.buttons:
            parts.append({"type": _ROW, "components": list(map(_pressable, self.buttons))})
        return [{"type": _BOX, "accent_color": self.accent, "components": parts}]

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


class _ReadyMade(ui.LayoutView):
    """Components as Discord takes them. The library's objects cost more to build, and it would keep them."""

    def __init__(self, components: list[_Json]) -> None:
        super().__init__(timeout=None)
        self._components = components
        self.stop()  # presses are routed by id, and so work after a restart

    def to_components(self) -> list[_Json]:
        return self._components

    def has_components_v2(self) -> bool:
        return True


def _attached(file: File) -> _Json:
    address = {"url": f"attachment://{file.name}"}
    if file.alt:
        return {"type": _GALLERY, "items": [{"media": address, "description": file.alt}]}
    return {"type": _FILE, "file": address}


def _pressable(button: Button) -> _Json:
    return {"type": _BUTTON, "style": button.style.value, "label": button.label, "custom_id": button.custom_id}
