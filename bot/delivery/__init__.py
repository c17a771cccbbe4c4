"""What the bot sends to Discord, and asks of it. No cog sees a status code."""
