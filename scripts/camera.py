"""Photographs simcord's messages, forms and channels at a phone's width, in the dark theme and the light one.

    async with Camera() as camera:
        board = await camera.message(env, channel, alice, await alice.slash(channel, "wordle start"))
        chat = await camera.channel(env, channel, bob)
    board.dark.save("board.png")
    contact_sheet({"board": board, "chat": chat}).save("sheet.png")

It needs the dev extra, and chromium on the PATH. simcord's public way to show another message is to load its page
again, which takes seconds, so this steers the open page through its private parts.
"""

import secrets
import shutil
from io import BytesIO
from typing import Any, NamedTuple, Self

import simcord
from PIL import Image, ImageDraw, ImageFont
from playwright.async_api import async_playwright

from bot.cli.demo.server import tile_pictures

PHONE_WIDTH, PHONE_HEIGHT = 390, 844
QUIET_CHROMIUM = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]

_TALLEST_MESSAGE = 2000
_GAP, _CAPTION_HEIGHT = 10, 24
# simcord has only a dark theme. These colours are an approximation of Discord's light one.
_STYLE = """
* { transition: none !important; animation: none !important; }
.light {
  color-scheme: light; color: #2e3035;
  --discord-bg: #fff; --discord-surface: #f2f3f5; --discord-elevated: #e3e5e8; --discord-control: #ebedef;
  --discord-text: #2e3035; --discord-muted: #5c5e66; --discord-subtle: #4e5058; --discord-border: #dcdde1;
  --component-surface: #fbfbfb; --component-border: #dcdde1; --control-border: #dcdde1;
  --modal-surface: #fff; --modal-separator: #dcdde1; --input-surface: #f6f6f7; --input-placeholder: #6d6f78;
  --modal-trigger-border: #dcdde1; --entity-text: #4e5058; --entity-dim: #5c5e66; --button-alt: #ebebed;
  --code-surface: #f0f1f7; --code-border: #dcdde6; --code-text: #2e3035; --link-text: #006ce7;
  --disclaimer-bg: #fdf3e3; --disclaimer-text: #2e3035; --spoiler-cover-bg: #c4c9ce; --subtle-surface: #c4c9ce;
}
.light :is(.message-content, .message-author, .button-secondary, .button-style-2, .button-style-5) { color: #2e3035; }
.light :is(.button-style-2, .button-style-5, .channel-composer) { background: #ebebed; }
.light :is(.mention, .command-mention) { color: #4752c4; background: #5865f226 !important; }
.command-mention { margin: 0 !important; }
"""


class Photo(NamedTuple):
    dark: Image.Image
    light: Image.Image


class Camera:
    """One browser with one page. `scale` is the number of pixels to each of the page's."""

    def __init__(self, scale: int = 1) -> None:
        self._scale = scale
        self._preview: Any = None

    async def __aenter__(self) -> Self:
        self._playwright = await async_playwright().start()
        browser = await self._playwright.chromium.launch(executable_path=shutil.which("chromium"), args=QUIET_CHROMIUM)
        self._tab = await browser.new_page(
            viewport={"width": 1200, "height": _TALLEST_MESSAGE + 200}, device_scale_factor=self._scale, bypass_csp=True
        )
        self._tab.set_default_timeout(120_000)
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._playwright.stop()
        await self.close_preview()

    async def close_preview(self) -> None:
        """Call this before the simulated Discord that was photographed last shuts down."""
        if self._preview:
            await self._preview.close()
        self._preview = None

    async def message(
        self, env: simcord.Env, channel: simcord.ChannelHandle, viewer: Any, subject: Any, width: int = PHONE_WIDTH
    ) -> Photo:
        """A message as it stands. Of an interaction's result: its form, or else its last reply."""
        if isinstance(subject, simcord.InteractionResult) and subject.followups:
            subject = subject.followups[-1]
        page = await self._open(env, channel, viewer)
        page.target_id, page.modal = self._preview._resolve_target(viewer, subject)
        page.modal_handle = page.modal and f"m_{secrets.token_urlsafe(12)}"
        page.layout, page.width, page.height = "message", width, PHONE_HEIGHT if page.modal else _TALLEST_MESSAGE
        return await self._take(page, ".modal-dialog" if page.modal else "#focused-content")

    async def channel(
        self, env: simcord.Env, channel: simcord.ChannelHandle, viewer: Any, height: int = PHONE_HEIGHT
    ) -> Photo:
        """The end of a channel, as the viewer's screen shows it. `height` may be up to 2000."""
        page = await self._open(env, channel, viewer)
        page.target_id = page.window_end_id = page.modal = page.modal_handle = None
        page.layout, page.width, page.height = "channel", PHONE_WIDTH, height
        return await self._take(page, "#preview-app")

    async def _open(self, env: simcord.Env, channel: simcord.ChannelHandle, viewer: Any) -> Any:
        """simcord's record of our page. A preview shows one channel, so another channel loads the page again."""
        if not self._preview or self._preview.env is not env or self._preview.channel.id != channel.id:
            await self.close_preview()
            self._preview = await env.preview(
                channel, viewers=[viewer], display="fixed", assets=tile_pictures(env.bot)
            ).__aenter__()
            await self._tab.goto(self._preview.url)
            await self._tab.wait_for_function("() => window.simcordPreview?.ready")
            await self._tab.add_style_tag(content=_STYLE)
        page = self._preview._get_page(await self._tab.evaluate("window.simcordPreview.contextId"))
        self._preview.viewers, page.viewer = (viewer,), viewer
        return page

    async def _take(self, page: Any, selector: str) -> Photo:
        page.generation += 1
        self._preview._advance_presentation_time()
        self._preview._publish(page)
        await self._tab.wait_for_function(
            "revision => simcordPreview.ready && simcordPreview.publishedRevision >= revision",
            arg=page.revision,
            polling=100,
        )
        await self._tab.evaluate("document.getElementById('channel-timeline').scrollTop = 1e9")
        pictures = []
        for is_light in (False, True):
            await self._tab.evaluate("on => document.documentElement.classList.toggle('light', on)", is_light)
            pictures.append(Image.open(BytesIO(await self._tab.locator(selector).screenshot())))
        return Photo(*pictures)


def contact_sheet(photos: dict[str, Photo]) -> Image.Image:
    """The photos side by side under their captions, dark above and light below. Five fill a screen."""
    row = max(photo.dark.height for photo in photos.values()) + _GAP
    width = sum(photo.dark.width + _GAP for photo in photos.values()) + _GAP
    sheet = Image.new("RGB", (width, _CAPTION_HEIGHT + 2 * row), "grey")
    left = _GAP
    for caption, photo in photos.items():
        ImageDraw.Draw(sheet).text((left, 3), caption, "white", ImageFont.load_default(15))
        sheet.paste(photo.dark, (left, _CAPTION_HEIGHT))
        sheet.paste(photo.light, (left, _CAPTION_HEIGHT + row))
        left += photo.dark.width + _GAP
    return sheet
