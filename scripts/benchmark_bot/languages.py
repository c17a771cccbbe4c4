"""The memory of a bot that has served only English, and of one that has served every language."""

from scripts.benchmark_bot.bench import mebibytes, running
from wordle.language import LANGUAGES
from wordle.lexicon import Lexicon

_DISCORD_LOCALES = {"en": "en-US", "es": "es-ES", "pt": "pt-BR", "sv": "sv-SE"}


async def memory_in_twelve() -> None:
    async with running() as bench:
        (bot,) = bench.processes
        for room, code in enumerate(LANGUAGES):
            locale = _DISCORD_LOCALES.get(code, code)
            await bench.command("wordle start", room, language=code, locale=locale)()
            await bench.command("guess", room, word=Lexicon.load(language=code).answers[0], locale=locale)()
            await bench.command("hint", room, locale=locale)()
            best = await bench.command("hint", room, kind="best", locale=locale)()
            await bench.discord.until(lambda best=best: "||" in best.text)
            await bench.command("wordle giveup", room, locale=locale)()
            review = await bench.command("review", room, locale=locale)()
            await bench.discord.until(lambda review=review: "###" in review.text)
            if code in ("en", list(LANGUAGES)[-1]):
                served = "English" if code == "en" else f"all {len(LANGUAGES)}"
                worker = max(map(mebibytes, bot.children()))
                print(f"After {served}: bot {mebibytes(bot):.0f} MiB, worker {worker:.0f} MiB")
