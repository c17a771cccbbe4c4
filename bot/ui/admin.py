"""A server's settings, as its admins see them."""

from collections.abc import Collection

import discord

from bot.store.recaps import MOST_REFUSALS
from bot.store.servers import ServerSettings
from bot.ui.call import Call
from bot.ui.card import Card
from wordle.render._phrases import listed


def settings_card(call: Call, settings: ServerSettings, vetoed: Collection[str] = ()) -> Card:
    calendar = settings.calendar
    next_puzzle = calendar.end_of(calendar.today(call.act.at))
    lines = [
        f"**Time zone** `{settings.timezone}`. The next puzzle opens <t:{next_puzzle}:R>.",
        f"**Hints in the daily** {'allowed' if settings.daily_hints else 'off'}",
        *_recap(call, settings),
    ]
    words = f"**Vetoed** ||{', '.join(sorted(vetoed)).upper()}||" if vetoed else ""
    return Card(["\n".join(["### Wordle settings", *lines]), words])


def _recap(call: Call, settings: ServerSettings) -> list[str]:
    channel_id = settings.recap_channel_id
    if channel_id is None:
        return [f"**Recap** off. Turn it on with `/wordle-admin daily channel:`, to post at {settings.recap_hour}:00."]
    lines = [f"**Recap** in <#{channel_id}> at {settings.recap_hour}:00."]
    if settings.recap_due is None:
        lines.append(
            f"⚠️ It stopped after {MOST_REFUSALS} refusals in a row: {settings.recap_problem}. "
            "Mend that, then run `/wordle-admin daily` to restart it."
        )
    else:
        when = f"<t:{settings.recap_due}:R>" if settings.recap_due > call.act.at else "in a moment"
        lines[0] += f" The next goes out {when}."
        lines += [f"⚠️ The last one had trouble: {settings.recap_problem}."] if settings.recap_problem else []
    if lacking := _lacking(call.interaction, channel_id):
        lines.append(f"⚠️ I can't post there until you give me {listed(lacking)} in that channel's permissions.")
    return lines


def _lacking(interaction: discord.Interaction, channel_id: int) -> list[str]:
    channel = interaction.guild.get_channel(channel_id) if interaction.guild else None
    if channel is None:
        return []
    granted = channel.permissions_for(channel.guild.me)
    needed = {"**View Channel**": granted.view_channel, "**Send Messages**": granted.send_messages}
    return [name for name, has in needed.items() if not has]
