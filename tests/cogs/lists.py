"""Giving a server a word list."""


async def preview(player, name, text, file_name="words.txt", **options):
    data = text if isinstance(text, bytes) else text.encode()
    return await player.slash("wordle-admin add-list", name=name, file=(file_name, data), **options)


async def upload(player, name, text, **options):
    """Saves the list as it is first read. Returns what says so, or else the refusal."""
    shown = await preview(player, name, text, **options)
    return await player.click(shown, "list-save") if "list-save" in shown.buttons else shown
