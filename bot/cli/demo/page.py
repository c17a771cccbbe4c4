"""Makes simcord's preview, which shows still snapshots of a test, behave like a live Discord channel.

The preview has no public hooks for this. The demo's use of its private parts is all here, and is why the demo extra
asks for one exact version of simcord.
"""

import asyncio
import json
import time
from collections.abc import Mapping
from importlib.resources import files
from typing import Any, Self

import discord
import simcord
from simcord.actors import _component_interaction
from simcord.preview import Preview
from simcord.preview._pages import _Page
from simcord.preview._server import PreviewServer

from bot.cli.demo.server import Stage, tile_pictures
from bot.cli.demo.typed_commands import Mistyped, read_command, slash_commands

_TICK_SECONDS = 0.25
_LONGEST_STEP_SECONDS = 60  # after the computer has slept, the clock catches up in steps


class LivePreview(Preview):
    _PAGE_LEASE_SECONDS = float("inf")  # a tab left in the background keeps working

    def __init__(self, stage: Stage) -> None:
        super().__init__(
            stage.env, stage.channel, stage.players, layout="channel", display="responsive", width=960, height=720,
            locale="en-US", timezone="UTC", presentation_time=None, assets=None, port=0,
        )  # fmt: skip
        self._stage = stage
        self._server = _ServerWithScript(self, stage)
        self._turn = asyncio.Lock()  # simcord refuses to do two things at once

    async def __aenter__(self) -> Self:
        await super().__aenter__()
        return self

    async def run_until(self, stop: asyncio.Event) -> None:
        """Also returns if the session is ended from the page."""
        jobs = (stop.wait(), self.wait_closed(), self._pass_time(), self._show_changes())
        finished, running = await asyncio.wait(map(asyncio.create_task, jobs), return_when=asyncio.FIRST_COMPLETED)
        for task in running:
            task.cancel()
        await asyncio.wait(running)
        for task in finished:
            task.result()

    async def _pass_time(self) -> None:
        """Keep simcord's clock up with the real one. The bot's background loops wake by it."""
        while True:
            await asyncio.sleep(_TICK_SECONDS * 4)
            async with self._turn:
                behind = time.time() - self.env.now().timestamp()
                await self.env.advance_time(min(max(behind, 0), _LONGEST_STEP_SECONDS))

    async def _show_changes(self) -> None:
        """Update every open page when the bot has done something."""
        shown = 0
        while True:
            await asyncio.sleep(_TICK_SECONDS)
            if shown != (happened := len(self.env.backend.transcript)):
                shown = happened
                self._publish_message_pages()

    def _publish(self, page: _Page, *, reason: Any = "action") -> None:
        if page.layout == "channel" and page.viewer.id != int(page.snapshot.get("viewerId") or 0):
            page.target_id = page.window_end_id = None  # each player starts at the channel's end, and follows it
        self._advance_presentation_time()
        self._explicit_assets = tile_pictures(self._stage.bot)
        super()._publish(page, reason=reason)

    async def _prepare_asset(self, context_id: str | None, asset_id: str, **options: Any) -> tuple[str, bytes, str]:
        """Tiles go as they are. simcord would vet each in a process of its own, which takes 15 seconds for a board."""
        _, asset, _ = self._authorized_asset(context_id, asset_id)
        if asset.source and asset.source[0] == "emoji":
            options["download"] = True
        return await super()._prepare_asset(context_id, asset_id, **options)

    async def _action(self, context_id: str | None, body: Mapping[str, Any]) -> dict[str, Any]:
        async with self._turn:
            # As in Discord, a click counts even if the channel changed a moment before it.
            revision = self._get_page(context_id).revision
            return await super()._action(context_id, {**body, "published_revision": revision})

    def _prepare_action(self, page: _Page, kind: str, body: Mapping[str, Any]) -> Any:
        typed = str(body.get("content")).strip()
        if kind == "send_message" and typed.startswith("/"):
            return self._typed_command(page, typed)
        if kind == "click":
            return self._tap(page, body)
        if kind == "modal_submit" and page.modal:
            opened = page.modal._interaction
            if opened.source_message_id not in self.env.backend.messages[self.channel.id]:
                opened.source_message_id = None  # simcord would refuse a form whose message has been deleted
        return super()._prepare_action(page, kind, body)

    def _tap(self, page: _Page, body: Mapping[str, Any]) -> Any:
        """simcord would press whatever is now in the button's place. Our script says which one the player saw."""
        message = self._target_message(page, self._target_id(body["target_id"], page.viewer))

        async def run_tap(action: Any, cursor: int) -> dict[str, Any]:
            if app := body.get("app"):
                reply = page.viewer.context_menu(self.channel, app, simcord.ResponseMessage(self.env, message))
            else:
                button = {"custom_id": body.get("custom_id"), "component_type": discord.ComponentType.button.value}
                reply = _component_interaction(page.viewer, message, button)
            return await self._run_interaction_action(page, action, cursor, reply)

        return run_tap

    def _typed_command(self, page: _Page, typed: str) -> Any:
        async def run_typed_command(action: Any, cursor: int) -> dict[str, Any]:
            page.target_id = page.window_end_id = None
            try:
                name, options = read_command(typed, self._stage)
                if name not in page.viewer.available_commands(self.channel):
                    raise Mistyped(f"`/{name}` is for admins. Change 'Viewing as' to {self.viewers[0].name}.")
                reply = page.viewer.slash(self.channel, name, **options)
                return await self._run_interaction_action(page, action, cursor, reply, republish_all=True)
            except (Mistyped, simcord.OptionError) as mistake:
                self._tell(page.viewer, f"-# {discord.utils.escape_markdown(typed[:200])}\n{str(mistake)[:1000]}")
                receipt = self._finish_action(page, action, "settled", cursor)
                self._publish(page)
                return receipt

        return run_typed_command

    def _tell(self, player: simcord.MemberActor, text: str) -> None:
        """Post a message that only this player sees."""
        self.env.backend.create_message(
            self.channel.id,
            self._stage.narrator.id,
            text,
            flags=discord.MessageFlags(ephemeral=True).value,
            interaction_metadata={"user": {"id": str(player.id)}},
            broadcast=False,
        )


class _ServerWithScript(PreviewServer):
    def __init__(self, preview: Preview, stage: Stage) -> None:
        super().__init__(preview)
        commands = slash_commands(stage).items()
        alone = [f"/{name}" for name, command in commands if not any(each.required for each in command.parameters)]
        script = files("bot.cli.demo").joinpath("page.js").read_text(encoding="utf-8")
        last_id = stage.channel.history()[-1].id
        self._script = f"\nconst runsAlone = {json.dumps(alone)}, lastAtStart = {last_id}n;\n{script}"

    async def _static(self, request: Any) -> Any:
        response = await super()._static(request)
        if request.path == "/app.js":
            response.text += self._script
        return response
