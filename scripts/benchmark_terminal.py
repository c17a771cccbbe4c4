"""Measure the REPL game's import, and the filtering strategy on the original game's lists.

WORDLE_REFERENCE=folder python scripts/benchmark_terminal.py
"""

import json
import os
import subprocess
import sys
import time
from pathlib import Path
from statistics import median

RUNS = 7


def measure(*arguments: str) -> tuple[float, float, str]:
    """Median seconds of wall time and of CPU for a whole Python process, and what it printed."""
    settings = os.environ | {"WORDLE_ANSWERS": "", "WORDLE_GUESSES": ""}
    walls, cpus = [], []
    for _ in range(RUNS):
        start, before = time.perf_counter(), os.times()
        printed = subprocess.check_output([sys.executable, *arguments], env=settings, text=True)
        after = os.times()
        walls.append(time.perf_counter() - start)
        cpus.append(after.children_user + after.children_system - before.children_user - before.children_system)
    return median(walls), median(cpus), printed


def main() -> None:
    wall, cpu, _ = measure("-c", "from wordle import *")
    print(f"from wordle import *: {wall:.2f} s ({cpu:.2f} s of CPU), with Python's start-up (target: under 0.5 s)")

    folder = Path(os.environ.get("WORDLE_REFERENCE", ""))
    answers, guesses = folder / "answers-2315.txt", folder / "guesses-12972.txt"
    if not (answers.is_file() and guesses.is_file()):
        sys.exit(f"To measure filtering, set WORDLE_REFERENCE to a folder with {answers.name} and {guesses.name}.")
    command = ["-m", "bot", "simulate", "--strategy=filtering", "--games=all", "--json"]
    for opening in ([], ["--start=stair"]):
        _, cpu, printed = measure(*command, f"--answers={answers}", f"--guesses={guesses}", *opening)
        won = "won {wins:,} of {games:,} in {total_guesses:,} guesses".format_map(json.loads(printed))
        print(f"{' '.join(['filtering', *opening])}: {won}, {cpu:.2f} s of CPU (target: under 2 s)")


if __name__ == "__main__":
    main()
