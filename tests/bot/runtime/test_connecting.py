"""Each way of failing to reach Discord is named for what it is."""

import shutil
import socket
import ssl
import subprocess

import discord
import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer as Server

from bot.errors import BadSetting, Failure
from bot.runtime.connecting import ask, explained
from tests.loopback import LoopbackDiscord
from tests.loopback.library import logged_in
from tests.needs import need


async def log_in_at(address, monkeypatch):
    monkeypatch.setattr(discord.http.Route, "BASE", address)
    async with discord.Client(intents=discord.Intents(guilds=True)) as client:
        with explained():
            await client.login("token")


async def test_no_network(monkeypatch):
    with socket.socket() as unheard, pytest.raises(Failure, match=r"Cannot reach Discord at 127\.0\.0\.1.*network"):
        unheard.bind(("127.0.0.1", 0))  # ours, and never listening
        await log_in_at(f"http://127.0.0.1:{unheard.getsockname()[1]}", monkeypatch)


@pytest.mark.slow
async def test_a_bad_certificate(monkeypatch):
    openssl = need(shutil.which("openssl"), "openssl is not installed")
    options = "req -x509 -newkey ed25519 -nodes -subj /CN=127.0.0.1 -keyout key.pem -out certificate.pem"
    subprocess.run([openssl, *options.split()], check=True, capture_output=True)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain("certificate.pem", "key.pem")
    server = Server(web.Application())
    await server.start_server(ssl=context)
    async with server:
        with pytest.raises(Failure, match=r"TLS certificate of 127\.0\.0\.1 was refused: self.signed.*clock"):
            await log_in_at(f"https://127.0.0.1:{server.port}", monkeypatch)


async def test_a_long_rate_limit():
    async with LoopbackDiscord() as stand_in, logged_in(stand_in) as client:
        stand_in.fail("GET /oauth2/*", 429, seconds=3600)
        with pytest.raises(Failure, match=r"rate limiting this bot\. Try again in 3600 s"), explained():
            await ask(client.application_info)


async def test_an_intent_that_is_off_in_the_portal():
    intents = discord.Intents(guilds=True, message_content=True)
    async with LoopbackDiscord() as stand_in, logged_in(stand_in, intents=intents) as client:
        with pytest.raises(BadSetting, match="turn on Message Content Intent"), explained():
            await client.connect()
