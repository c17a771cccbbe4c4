"""Settings in Discord's developer portal that the bot can run with, but that its host should change."""

from discord import AppInfo


def page(application: AppInfo, name: str) -> str:
    return f"https://discord.com/developers/applications/{application.id}/{name}"


def install_warning(application: AppInfo) -> str | None:
    config = application.guild_integration_config
    if not (config and config.oauth2_install_params) or "bot" in config.oauth2_install_params.scopes:
        return None
    return (
        "The application's Default Install Settings lack the bot scope. A server that adds it with Discord's Add App "
        "button gets the commands without the bot, and so no recaps, reminders or champion role. Under Guild Install, "
        "add the scope bot and the permissions View Channels, Send Messages and Attach Files, at "
        f"{page(application, 'installation')}"
    )


def name_warning(application: AppInfo) -> str | None:
    if application.name.casefold() != "wordle":
        return None
    return (
        f"The application is named {application.name}. So is the official Activity, which has its own /wordle, and the "
        f"New York Times has had clones taken down. Rename it at {page(application, 'information')}"
    )
