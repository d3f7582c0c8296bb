"""Every command, where its output cannot be written."""

import os
import resource
import subprocess
import sys
from pathlib import Path

import pytest

GAME = str(Path(__file__).parent / "fixtures/notation-1.txt")
COMMANDS = [
    ["review", GAME, "--nodes", "1"],
    ["arena", "easy", "easy", "--games", "2"],
    ["engine", "--level", "easy"],
]
each_command = pytest.mark.parametrize("command", COMMANDS, ids=lambda command: command[0])


def run(command, **options):
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | options
    done = subprocess.run(
        [sys.executable, "-m", "kotha", *command], input="move 1 0000 0 0 0", text=True, **options
    )
    assert "Traceback" not in done.stderr
    assert "Exception" not in done.stderr
    return done


@pytest.mark.parametrize("command", [*COMMANDS, ["--help"]], ids=lambda command: command[0])
def test_a_closed_pipe_ends_it_quietly(command):
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer) as pipe:
        done = run(command, stdout=pipe)
    assert done.returncode == (0 if command[0] in ("engine", "--help") else 141)
    assert "kotha:" not in done.stderr


@each_command
def test_a_full_disk_is_named(command):
    with Path("/dev/full").open("w") as full:
        done = run(command, stdout=full)
    assert done.returncode == 1
    assert "output failed: No space left on device" in done.stderr


def test_a_record_that_cannot_grow_keeps_its_whole_games_and_the_summary(tmp_path):
    record = tmp_path / "games.jsonl"
    done = run(
        ["arena", "easy", "easy", "--record", str(record)],
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (500, 500)),
    )
    assert f"cannot write {record}: File too large" in done.stderr
    assert [row[-2:] for row in record.read_text().splitlines(keepends=True)] == ["}\n"] * 2
    assert "in 3 games" in done.stdout
