"""The commands that need no token, run as a person would run them."""

import json
import os
import re
import subprocess
import sys
from dataclasses import replace
from itertools import chain, repeat
from pathlib import Path

import click
import pytest
from click.testing import CliRunner

from bot.cli import main
from bot.cli.play import play
from wordle import solver
from wordle.lexicon import Lexicon

ANSWERS = "abide batch catch crane hatch latch match patch"
GUESSES = "blimp cacti caput dizzy fuzzy shape speed"
LISTS = "--answers answers.txt --guesses guesses.txt"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("WORDLE_ANSWERS", "")
    monkeypatch.setenv("WORDLE_GUESSES", "")
    monkeypatch.setenv("LANGUAGE", "en")
    monkeypatch.delenv("NO_COLOR", raising=False)
    Path("answers.txt").write_text(ANSWERS)
    Path("guesses.txt").write_text(GUESSES)


def run(command, typed="", status=0):
    """`typed` holds one line of input for each of its words."""
    lines = "".join(f"{word}\n" for word in typed.split())
    result = CliRunner().invoke(main, command.split(), input=lines, catch_exceptions=False)
    assert result.exit_code == status, result.output
    return result


def figures(command):
    return json.loads(run(f"{command} --json").stdout)


def spawn(command, **streams):
    return subprocess.Popen([sys.executable, "-m", "bot", *command.split()], **streams)


def test_piped_play_prints_each_row_once():
    shown = run(f"play --answer abide {LISTS}", "Crane xqzzy cran crane speed abide").stdout
    assert re.findall(".*[⬛🟨🟩].*", shown) == ["⬛⬛🟨⬛🟩 CRANE", "⬛⬛🟨⬛🟨 SPEED", "🟩🟩🟩🟩🟩 ABIDE"]
    for text in ("not in the word list", "4 letters", "already played", "5 turns left", "You won in 3 guesses"):
        assert text in shown
    assert "\x1b" not in shown


@pytest.mark.parametrize("typed", ["batch catch crane hatch latch match", "crane"])
def test_a_loss_or_the_end_of_input_gives_the_word(typed):
    assert "The word was ABIDE." in run(f"play --answer abide {LISTS}", typed).stdout


def test_hints_cost_no_turn():
    shown = run(f"play --answer patch {LISTS}", "catch ! ? ?? patch").stdout
    assert "5 words fit. The 1st letter is B, H, L, M or P." in shown
    assert "5 words fit: " in shown
    assert "Best move: BLIMP." in shown
    assert shown.rstrip().count("You won in 2 guesses") == 1
    assert "review" not in shown  # a pipe is asked no question


def test_the_end_shows_the_true_spelling():
    Path("es.txt").write_text("razón\nárbol\n", encoding="utf-8")
    command = "play --language es --answers es.txt --guesses es.txt --answer razon"
    assert "🟨🟨⬛🟩⬛ ARBOL" in (left := run(command, "arbol").stdout)
    assert "The word was RAZÓN." in left
    assert "The word was RAZÓN." in run(command, "RAZÓN").stdout


@pytest.mark.parametrize("command", ["play", "repl", "hint", "review zubat", "simulate --strategy filtering"])
def test_every_game_command_takes_a_language_and_a_column(command):
    Path("table.csv").write_text("ID,Name,Type1\n1,Zubat,Water\n")
    shown = run(f"{command} --language de --answers table.csv --guesses table.csv --column Name", "zubat").stdout
    assert re.search("won|1 word fits: ZUBAT", shown, re.IGNORECASE) and "WATER" not in shown


def test_hints_find_a_chosen_answer_that_is_only_a_guess():
    assert "1 word fits: FUZZY" in run(f"play --answer fuzzy {LISTS}", "dizzy ?").stdout


def test_hints_find_a_chosen_answer_that_is_never_suggested_and_name_no_other_such_word():
    assert {"bitch", "kinky"} <= Lexicon.load().barred
    shown = run("play --answer kinky", "dinky ? kinds ! ? ?? kinky").stdout
    assert re.search("words fit: .*PINKY.*KINKY", shown)
    assert "1 word fits: KINKY" in shown and "Best move: KINKY." in shown and "You won in 3" in shown
    assert "BITCH" not in (other := run("play --answer ditch --answer kinky", "witch ?").stdout) and "PITCH" in other


def test_a_seed_repeats_a_game():
    first, again, other = (run(f"play --seed {seed}").stdout for seed in (1, 1, 2))
    assert first == again != other


def test_difficulty():
    assert "A is not the 3rd letter" in run(f"play --answer abide --difficulty ultra {LISTS}", "crane shape").stdout


@pytest.mark.parametrize("options", ["--length 6", "--answer garden"])
def test_other_lengths(options):
    assert re.search("^[⬛🟨🟩]{6} ORANGE$", run(f"play {options}", "orange").stdout, re.MULTILINE)


def test_several_boards():
    shown = run(f"play --boards 2 --answer crane --answer abide {LISTS}", "crane ? abide").stdout
    assert "🟩🟩🟩🟩🟩 ⬛⬛🟨⬛🟩 CRANE\n6 turns left" in shown
    assert "Board 2: 1 word fits: ABIDE" in shown
    assert "🔳🔳🔳🔳🔳 🟩🟩🟩🟩🟩 ABIDE\nYou won in 2" in shown


def test_the_adversary_concedes_last():
    assert "won in 6" in run(f"play --mode adversarial {LISTS}", "batch catch hatch latch match patch").stdout


def test_the_offer_from_another_command_uses_the_settings(monkeypatch):
    Path("one.txt").write_text("zesty")
    monkeypatch.setenv("WORDLE_ANSWERS", "one.txt")
    offer = click.command()(click.pass_context(lambda ctx: ctx.invoke(play)))
    assert "You won in 1 guess!" in CliRunner().invoke(offer, input="zesty\n", catch_exceptions=False).stdout


@pytest.mark.slow
def test_output_that_cannot_hold_emoji_and_input_that_is_not_text(monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "ascii")
    process = spawn(f"play --answer abide {LISTS}", stdin=subprocess.PIPE, stdout=subprocess.PIPE)
    shown, _ = process.communicate(b"crane\nab\xffde\nabide\n")
    assert process.returncode == 0
    assert b"BBYBG CRANE" in shown


@pytest.mark.parametrize("encoding", ["cp437", "cp1252", "shift_jis"])
@pytest.mark.parametrize(
    ("command", "shown"),
    [
        ("play --answer мѣдѣр", "\\u0462"),
        ("hint", "1 word"),
        ("review мѣдѣр", "GGGGG"),
        ("openers", "1.0000"),
        ("simulate --strategy filtering --games 1", "####"),
    ],
)
def test_letters_that_the_output_lacks_stop_no_command(encoding, command, shown):
    Path("old.txt").write_text("мѣдѣр", encoding="utf-8")
    arguments = f"{command} --answers old.txt --guesses old.txt".split()
    result = CliRunner(charset=encoding).invoke(main, arguments, input=b"", catch_exceptions=False)
    assert result.exit_code == 0 and shown in result.stdout


@pytest.mark.slow
def test_a_closed_pipe_leaves_no_traceback():
    process = spawn(f"play {LISTS}", stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.PIPE)
    process.stdout.close()
    assert process.communicate(b"blimp\n")[1] == b""


@pytest.mark.slow
@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
@pytest.mark.parametrize("no_colour", ["", "1"])
def test_at_a_terminal_until_ctrl_c(monkeypatch, no_colour):
    import pty
    import select
    import signal

    monkeypatch.setenv("TERM", "xterm-256color")
    monkeypatch.setenv("NO_COLOR", no_colour)
    keyboard, terminal = pty.openpty()
    process = spawn(
        f"play --answer abide {LISTS}",
        stdin=terminal,
        stdout=terminal,
        stderr=terminal,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # a background job would ignore it
    )
    os.close(terminal)

    def read_to(ending):
        shown = b""
        while not shown.rstrip().endswith(ending):
            assert select.select([keyboard], [], [], 60)[0], f"stuck after {shown!r}"
            shown += os.read(keyboard, 4096)
        return shown.decode()

    try:
        read_to(b">")
        os.write(keyboard, b"crane\n")
        shown = read_to(b">")
        process.send_signal(signal.SIGINT)
        os.write(keyboard, b"\n")  # Python holds a signal that lands just before a read until the read returns
        read_to(b"The word was ABIDE.")
        assert process.wait(30) == 0
    finally:
        process.kill()
        os.close(keyboard)
    assert "5 turns left" in shown
    assert ("⬛⬛🟨⬛🟩" in shown, "\x1b[" in shown, " Q " in shown) == (bool(no_colour), not no_colour, not no_colour)


def test_repl():
    Path("one.txt").write_text("abide")
    shown = run("repl --answers one.txt", "crane 6*7 ABIDE").stdout
    assert "⬛⬛🟨⬛🟩 CRANE" in shown
    assert "42" in shown
    assert "You won in 2 guesses" in shown


def test_hint_looks_beyond_the_candidates_for_a_sure_win():
    assert figures(f"hint dizzy:bbbbb fuzzy:bbbbb catch:bgggg {LISTS}") == {
        "candidates": ["batch", "hatch", "latch", "match", "patch"],
        "best": "blimp",
        "total": 10,
        "proven": True,
        "others": [],
        "withheld": False,
        "cut_short": False,
    }


def test_hint_in_words():
    shown = run(f"hint CATCH:⬛🟩🟩🟩🟩 --budget 30 {LISTS}").stdout
    assert shown.startswith("5 words fit: MATCH PATCH ")
    assert "Best move: BLIMP." in shown
    assert "Proven" in shown


def test_hint_obeys_the_difficulty():
    found = figures(f"hint dizzy:bbbbb catch:bgggg --difficulty hard {LISTS}")
    assert found["best"] in found["candidates"]
    assert found["total"] is None


def test_hint_takes_its_length_from_the_rows():
    found = figures("hint garden:gggggg")
    assert found.items() >= {"best": None, "total": None, "proven": False}.items() and found["candidates"] == ["garden"]


def test_hint_offers_accepted_words_when_no_answer_fits():
    result = run(f"hint dizzy:bbggg {LISTS}", status=2)
    assert result.stdout == ""
    assert "after row 1" in result.stderr and "that fit: FUZZY" in result.stderr
    found = figures(f"hint dizzy:bbggg --likely {LISTS}")
    assert found["best"] == "fuzzy" and found["candidates"] + found["others"] == ["fuzzy"]


def test_hint_allows_for_the_likely_answers_unless_told_otherwise():
    command = "hint pluck:bbbbb grief:bbbgb waxen:gbbgg"
    assert {"women", "woven"} <= set(figures(command)["candidates"])
    assert run(command).stdout == run(f"{command} --likely").stdout
    assert f"the answer is in our list of {len(Lexicon.load().likely.answers):,} words" in run(command).stdout
    own = run(f"{command} --no-likely").stdout
    assert "Other accepted words that fit: WOMEN" in own and "only word" not in own and "sure" not in own
    assert f"the answer is in our list of {len(Lexicon.load().answers):,} words" in own


def test_hint_keeps_to_a_list_of_answers(monkeypatch):
    assert "watch" in figures("hint catch:bgggg --answers answers.txt --likely")["candidates"]
    assert "watch" in figures("hint catch:bgggg --answers answers.txt")["others"]
    monkeypatch.setenv("WORDLE_ANSWERS", "answers.txt")
    assert "watch" in figures("hint catch:bgggg")["others"]


def test_hint_owns_up_to_a_word_that_it_never_suggests():
    result = run("hint cheer:bbggg quiet:ggbgb --likely", status=2)
    assert result.stderr == "An accepted word fits, but it is one that we never suggest.\n"
    found = figures("hint witch:bgggg humph:bbbbg gonef:bbbbb tasks:ybbbb")
    assert (found["candidates"], found["others"], found["withheld"]) == (["ditch"], [], True)


def test_hint_names_a_word_that_may_be_mistyped():
    assert run(f"hint crnae:bbbyg {LISTS}").stdout.startswith("CRNAE is not a word that we know.")
    result = run(f"hint crnae:bbbyg --json {LISTS}")
    assert "CRNAE is not" in result.stderr and json.loads(result.stdout)["candidates"] == ["abide"]


@pytest.mark.slow
@pytest.mark.parametrize("command", ["hint", "review", "openers"])
def test_the_example_in_the_help_works(command):
    (example,) = re.findall(f"wordle-bot ({command} .*)", run(f"{command} --help").stdout)
    assert "that we know" not in run(example).stdout


@pytest.mark.parametrize(
    ("command", "search"), [("hint", "best_move"), ("review catch patch", "review"), ("openers", "rank_openers")]
)
def test_a_search_that_was_cut_short_says_so(monkeypatch, command, search):
    whole = getattr(solver, search)

    def cut_short(*arguments, **options):
        found = whole(*arguments, **options)
        if search == "best_move":
            return replace(found, cut_short=True)
        return [replace(each, cut_short=True) for each in found]

    command = f"{command} {LISTS}"
    assert "cut short" not in run(command).stdout and '"cut_short": true' not in run(f"{command} --json").stdout
    monkeypatch.setattr(solver, search, cut_short)
    assert "cut short. Ask again" in run(command).stdout and '"cut_short": true' in run(f"{command} --json").stdout


def test_a_slow_machine_finishes_a_hint_unless_it_has_a_budget(monkeypatch):
    command = f"hint catch:bgggg {LISTS}"
    usual = figures(command)
    monkeypatch.setattr("wordle.solver._clock.monotonic", chain([0], repeat(5)).__next__)
    assert figures(command) == usual
    monkeypatch.setattr("wordle.solver._clock.monotonic", chain([0], repeat(5)).__next__)
    assert figures(f"{command} --budget 2")["cut_short"]


def test_an_opener_is_rated_the_same_when_the_answer_is_not_a_likely_one(monkeypatch):
    monkeypatch.setattr("wordle.solver._clock._WORK_FOR_A_SECOND", 20_000)
    assert "crank" in Lexicon.load().likely.answers and "ranks" not in Lexicon.load().likely.answers
    usual, unlikely = (figures(f"review adieu {answer}")["turns"][0] for answer in ("crank", "ranks"))
    assert unlikely["before"] == usual["before"] + 1
    assert all(usual[name] == unlikely[name] for name in ("skill", "better", "proven"))


def test_review_says_when_it_takes_the_sixth_word_as_the_answer():
    command = f"review abide batch catch hatch latch match {LISTS}"
    assert run(command).stdout.startswith("We took the last word, MATCH, as the answer.")
    assert run(f"{command} --answer match").stdout.startswith("Won in 6")
    coloured = "abide:ybbbb batch:bgggg catch:bgggg hatch:bgggg latch:bgggg match:ggggg"
    assert run(f"review {coloured} {LISTS}").stdout.startswith("Won in 6")


def test_review():
    command = f"review catch hatch blimp --answer patch {LISTS}"
    first, second, third = figures(command)["turns"]
    assert first.keys() >= {"word", "before", "after", "skill", "luck", "better"}
    assert [(turn["before"], turn["after"]) for turn in (first, second, third)] == [(8, 5), (5, 4), (4, 1)]
    assert (second["better"], third["better"], third["skill"]) == ("blimp", None, 100)
    shown = run(command).stdout
    assert shown.startswith("Not solved after 3 guesses. The word was PATCH.\n")
    assert "2. ⬛🟩🟩🟩🟩 HATCH" in shown and "BLIMP tests B, L, M and P" in shown
    assert run(f"review catch patch {LISTS}").stdout.startswith("Won in 2 guesses.")


def test_notes_on_skipped_entries_stay_out_of_the_json():
    Path("answers.txt").write_text(f"Five letter words\n{ANSWERS} clvii".replace("h ", "h\n"))
    result = run(f"simulate --strategy sequential --games all --json {LISTS}")
    assert json.loads(result.stdout) == {
        "games": 8,
        "wins": 6,
        "total_guesses": 21,
        "distribution": dict.fromkeys("123456", 1),
        "lost": ["match", "patch"],
    }
    skipped = "Skipped as a title or heading: 1 (“Five letter words”). Skipped as a Roman numeral: 1."
    assert f"answers.txt: 8 words of 5 letters. {skipped}" in result.stderr


def test_simulate_prints_a_histogram():
    shown = run(f"simulate --strategy sequential --games all {LISTS}").stdout
    assert "won 6 of 8 games (75.0%)" in shown
    assert "3.5000" in shown
    assert re.search("lost +2 +█{40}", shown)
    assert shown.endswith("Words lost: match patch\n")


@pytest.fixture
def own_module(monkeypatch):
    monkeypatch.setattr(sys, "path", [*sys.path])
    yield Path("my_strategy.py")
    sys.modules.pop("my_strategy", None)


@pytest.mark.parametrize("name", ["my_strategy:play", "my_strategy.py:play", "./my_strategy.py:play"])
def test_a_readers_own_strategy(own_module, name):
    own_module.write_text(
        "def play(start, lexicon, rng):\n    yield 'crane' if (yield 'ABIDE') == 'ybbbg' else 'catch'"
    )
    found = figures(f"simulate --strategy {name} --games all {LISTS}")
    assert (found["wins"], found["total_guesses"]) == (3, 5)
    assert found["lost"] == ["batch", "hatch", "latch", "match", "patch"]


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("def play(:", "SyntaxError"),
        ("import not_installed", "ModuleNotFoundError (my_strategy.py, line 1): No module named 'not_installed'"),
        ("play = 3", "my_strategy.py has no function play"),
        ("def play(): yield", "takes 0 positional arguments but 3"),
        ("def play(*given): return 'crane'", "must be a generator"),
        ("def play(*given): yield ['crane']", "yielded a list"),
        ("def play(*given): yield 'xqzzy'", "XQZZY is not in the word list"),
        ("def play(*given):\n while True: yield 'dizzy'", "played 'dizzy' after dizzy:bbbbb"),
        ("def play(*given):\n yield 'dizzy'\n 1 / 0", "ZeroDivisionError (my_strategy.py, line 3)"),
    ],
)
def test_a_bad_strategy_is_told_its_mistake(own_module, source, cause):
    own_module.write_text(source)
    assert cause in run(f"simulate --strategy my_strategy:play --games 1 --seed 1 {LISTS}", status=2).stderr


def test_simulate_follows_its_seed():
    first, again, other = (figures(f"simulate --strategy random --games 50 --seed {n} {LISTS}") for n in (1, 1, 2))
    assert first == again != other
    assert first["games"] == 50


@pytest.mark.parametrize("start", ["--start blimp --start CRANE", "--start blimp crane"])
def test_opening_words(start):
    assert figures(f"simulate --strategy filtering --games all {start} {LISTS}")["distribution"]["2"] == 1


@pytest.mark.parametrize("difficulty", ["normal", "hard", "ultra"])
def test_no_strategy_compares_them_all(difficulty):
    command = f"simulate --games all --difficulty {difficulty} {LISTS}"
    found = figures(command)
    assert list(found) == ["random", "sequential", "filtering", "optimal"]
    assert found["optimal"]["wins"] == max(result["wins"] for result in found.values())
    assert re.search(r"^optimal +100\.0%", run(command).stdout, re.MULTILINE)


@pytest.mark.slow
@pytest.mark.parametrize(("start", "wins", "total"), [("", 2257, 9648), ("--start stair", 2274, 8844)])
def test_filtering_on_the_reference_lists(monkeypatch, request, start, wins, total):
    if not os.environ.get("WORDLE_REFERENCE"):
        pytest.skip("set WORDLE_REFERENCE to a folder with the original game's lists, which are not ours to ship")
    reference = request.config.invocation_params.dir / os.environ["WORDLE_REFERENCE"]
    monkeypatch.setenv("WORDLE_ANSWERS", str(reference / "answers-2315.txt"))
    monkeypatch.setenv("WORDLE_GUESSES", str(reference / "guesses-12972.txt"))
    found = figures(f"simulate --strategy filtering --games all {start}")
    assert (found["games"], found["wins"], found["total_guesses"]) == (2315, wins, total)


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("play --answers missing.txt", "missing.txt does not exist"),
        ("play --guesses .", "cannot be read"),
        (f"play --length 6 {LISTS}", "answers.txt has no words of 6 letters"),
        ("play --length 13", "--length"),
        ("play --length 9", "no words of 9 letters"),
        ("play --boards 3", "1, 2 or 4"),
        ("play --boards 2 --difficulty hard", "single board"),
        ("play --boards 2 --answer crane", "one --answer for each board"),
        ("play --answer xqzzy", "not in the word list"),
        ("play --answer cat", "3 letters"),
        ("play --answer crane --mode adversarial", "no fixed answer"),
        ("hint crane", "crane:bbybg"),
        ("hint crane:bbybg garden:bbbbbb", "Word 2 must have as many letters as the first"),
        ("hint crane:ggggg slate:bbgbg", "won the game"),
        ("hint" + " crane:bbbbb" * 7, "at most 6 guesses"),
        ("hint crane:bbbbb crane:gbbbb slate:bbbbb", "row 2 (crane:gbbbb)"),
        ("hint --budget nan", "more than 0 seconds"),
        ("hint --budget 0", "more than 0 seconds"),
        ("simulate --games 0", "1 to 1,000,000, or all"),
        ("simulate --games many", "1 to 1,000,000, or all"),
        ("simulate --start xqzzy", "not in the word list"),
        ("simulate --start crane slate --start pious", "once before each"),
        ("hint --answers ~words.txt", "does not exist"),
        ("simulate --start crane crane", "each once"),
        ("simulate filtering", "--strategy"),
        ("simulate --strategy best", "MODULE:FUNCTION"),
        ("simulate --strategy :play", "MODULE:FUNCTION"),
        ("simulate --strategy nowhere:play", "There is no module nowhere"),
        ("play --language xx", "--language"),
        ("review", "Give the words"),
        ("review crane xqzzy", "XQZZY is not in the word list"),
        ("review crane slate --answer crane", "won the game"),
    ],
)
def test_bad_input_exits_2_with_its_cause(command, cause):
    result = run(command, status=2)
    assert cause in result.stderr
    assert result.stdout == ""


def test_a_game_won_with_a_word_that_is_no_answer_here():
    assert "The game is won." in run(f"hint salet:ggggg {LISTS}").stdout


def test_asking_to_quit_says_how():
    assert run(f"play {LISTS}", "quit").stdout.count("Ctrl-C to leave") == 2


@pytest.mark.slow
@pytest.mark.parametrize(("redirect", "status", "said"), [("<&-", 0, ""), (">/dev/full", 1, "Cannot go on")])
def test_closed_input_or_full_output(redirect, status, said):
    command = ["sh", "-c", f'"$0" -m bot play {redirect}', sys.executable]
    ended = subprocess.run(command, input="", capture_output=True, text=True)
    assert ended.returncode == status and said in ended.stderr and "Traceback" not in ended.stderr
