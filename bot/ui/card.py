"""What a view returns for a message."""

import asyncio
import io
import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

import discord
from discord import ui

from bot.store.records import Style
from bot.ui.actions import Action
from bot.ui.mentions import Mentions
from bot.ui.text import shortened, small
from bot.ui.tiles import Tiles
from wordle.catalogue import Catalogue, catalogue_for

BLURPLE, GREEN, ORANGE, GREY = 0x5865F2, 0x57A35B, 0xF5793A, 0x80848E
LONGEST_TEXT = 4000  # of all the blocks of a card
_BUTTONS_A_ROW = 5
_LONGEST_OPTION = 50  # Discord allows 100, but may count an emoji as two


class Look(NamedTuple):
    """How the replies to one interaction are drawn and worded."""

    style: Style
    private: Catalogue  # the player's own language
    public: Catalogue  # the server's
    tiles: Tiles
    is_set: bool = False  # an admin has set the server's language

    def public_for(self, locale: str | None) -> Catalogue:
        """For the board of a game that was started in this locale, which must not change with each player."""
        return catalogue_for(locale) if locale and not self.is_set else self.public


class Button(NamedTuple):
    label: str
    action: Action
    style: discord.ButtonStyle = discord.ButtonStyle.secondary


class Option(NamedTuple):
    value: str
    label: str  # this and the next are plain text, not markdown
    description: str = ""


class Menu(NamedTuple):
    """A choice of one among up to 25 options. Its handler reads the value with `chosen`."""

    title: str  # markdown, shown above it
    action: Action
    options: Sequence[Option]
    chosen: str | None = None


class Item(NamedTuple):
    """Markdown with its own button. With its rule, it takes four of a message's 40 components."""

    text: str
    button: Button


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
    items: Sequence[Item] = ()  # shown after the blocks
    public: bool = False
    in_place: bool = False  # replaces the message whose button was pressed
    dismisses: bool = False  # it is public, and answers the private question whose button was pressed
    file: File | None = None  # shown after the first block
    fallback: Sequence[str] = ()  # the blocks to show where files are refused; by default the same
    menus: Sequence[Menu] = ()  # shown between the blocks and the buttons

    def without_file(self) -> "Card":
        return replace(self, blocks=self.fallback or self.blocks, file=None)

    def view(self, mentions: Mentions) -> ui.LayoutView:
        parts: list[ui.Item[Any]] = []
        tappable = [mentions.put_in(block) for block in self.blocks]
        titles = [small(menu.title) for menu in self.menus]
        for block in filter(None, tappable if length_of(tappable + titles) <= LONGEST_TEXT else self.blocks):
            parts += [ui.Separator(), ui.TextDisplay(block)] if parts else [ui.TextDisplay(block)]
        if self.file:
            parts[1:2] = [_attached(self.file)]  # in place of the first rule
        if self.menus:
            parts.append(ui.Separator())
        for title, menu in zip(titles, self.menus, strict=True):
            parts += [ui.TextDisplay(title), ui.ActionRow(_selectable(menu))]
        for item in self.items:
            parts += [ui.Separator(), ui.Section(item.text, accessory=_pressable(item.button))]
        if self.items and self.buttons:
            parts.append(ui.Separator())
        for start in range(0, len(self.buttons), _BUTTONS_A_ROW):
            parts.append(ui.ActionRow(*map(_pressable, self.buttons[start : start + _BUTTONS_A_ROW])))
        view = ui.LayoutView(timeout=None).add_item(ui.Container(*parts, accent_colour=self.accent))
        view.stop()  # or the library would keep it. Presses are routed by id, and so work after a restart
        return view

    async def make_file(self) -> bytes:
        return await asyncio.to_thread(self.file.make) if self.file else b""

    def files(self, made: bytes) -> list[discord.File]:
        """Ask again for each attempt, because sending uses a file up."""
        return [discord.File(io.BytesIO(made), self.file.name, description=self.file.alt)] if self.file else []


class Alert(NamedTuple):
    """A plain message. A phone's notification shows its text, and would show nothing of a card's."""

    text: str
    buttons: Sequence[Button]

    def view(self) -> ui.View:
        view = ui.View(timeout=None)
        for button in self.buttons:
            view.add_item(_pressable(button))
        view.stop()
        return view


def length_of(blocks: Sequence[str]) -> int:
    """Discord may count an emoji as two characters."""
    return len("".join(blocks).encode("utf-16-le")) // 2


def note(text: str, *buttons: Button) -> Card:
    """A short private message."""
    return Card([text], buttons)


def in_place(card: Card) -> Card:
    return replace(card, in_place=True)


def with_chart(card: Card, chart: File, style: Style) -> Card:
    """In the text style, and where files are refused, the card's own words tell it all."""
    return card if style == Style.TEXT else replace(card, file=chart)


def _pressable(button: Button) -> ui.Button[Any]:
    return ui.Button(label=button.label, custom_id=button.action.custom_id, style=button.style)


def _selectable(menu: Menu) -> ui.Select[Any]:
    options = [
        discord.SelectOption(
            label=shortened(option.label, _LONGEST_OPTION),
            value=option.value,
            description=shortened(option.description, _LONGEST_OPTION) or None,
            default=option.value == menu.chosen,
        )
        for option in menu.options
    ]
    # Under an id that it has seen, the demo's page would keep the old choice. Discord numbers the other parts from 1.
    return ui.Select(custom_id=menu.action.custom_id, options=options, id=random.randrange(100, 2**31))


def _attached(file: File) -> ui.Item[Any]:
    address = f"attachment://{file.name}"
    return ui.MediaGallery(discord.MediaGalleryItem(address, description=file.alt)) if file.alt else ui.File(address)
