"""What `doctor` says about the copies of the database."""

import os
import time
from datetime import UTC, datetime

from bot.errors import Damaged, Failure
from bot.store import upgrade_copy
from bot.store.daily_copies import DailyCopies
from bot.store.engine import cause


def examine_backups(address: str, days: int) -> tuple[str, list[str]]:
    """How things stand, and what the host should change."""
    if not (copies := DailyCopies.of(address, days)):
        return "The bot makes no copies of PostgreSQL. Use pg_dump.", []
    folder, today = copies.folder, datetime.now(UTC).date()
    try:
        made = copies.made()
    except OSError as error:
        return f"Cannot read {folder}: {cause(error)}.", ["Allow this user to read and write it."]

    warnings = []
    if not days:
        state = "BACKUP_DAYS is 0, so no daily copy is made."
    elif made:
        state = f"The newest daily copy is {made[max(made)]}, of {len(made)} in all. BACKUP_DAYS is {days}."
    else:
        state = f"There is no daily copy yet. The bot makes one in {folder} when it runs."
    if loss := copies.loss_warning():
        warnings.append(loss)
    if os.path.lexists(folder) and not (folder.is_dir() and os.access(folder, os.W_OK)):
        warnings.append(f"{folder} is not a folder that this user can write in. Allow it, or move it away.")
    if expired := [path.name for day, path in made.items() if copies.is_expired(day, today)]:
        warnings.append(f"The bot deletes these when it runs, so move any that you need: {', '.join(expired)}.")
    if days and copies.file.exists():
        try:
            copies.check_room()
        except Damaged:
            pass  # the line about the database says so
        except Failure as failure:
            warnings.append(str(failure))
    if reminder := upgrade_copy.reminder(copies.file, time.time() - days * 86400):
        warnings.append(reminder)
    return state, warnings
