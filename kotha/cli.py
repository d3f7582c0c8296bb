"""The `kotha` command. Each subcommand is a module with `add_arguments` and `run`."""

import argparse
import importlib
import io
import os
import sys
from collections.abc import Sequence
from contextlib import suppress

from kotha.errors import CommandError

COMMANDS = {
    "serve": "serve the game on this computer",
    "export": "write the static site to a folder",
    "check-relays": "check that each relay carries online matches",
    "engine": "answer questions about positions on standard input",
    "arena": "play two bots against each other",
    "bench": "grade a level on solved positions",
    "calibrate": "hold the search's estimates against solved positions",
    "review": "review a game written in notation",
    "puzzles": "generate and prove the coach's puzzles",
    "lessons": "generate and prove the lessons' positions",
    "compile": "compile the search's core to WebAssembly",
    "solve": "solve every position of 4×4",
    "fit": "fit the network that guides the search",
    "pack": "make the opening book of 4×4",
    "book": "write the values of the first lines of 3×3",
}
# As a shell reports the signals that would have ended a program.
INTERRUPTED, PIPE_CLOSED = 130, 141


def main(arguments: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        options = _parse(sys.argv[1:] if arguments is None else arguments)
        options.run(options)
        print(end="", flush=True)
    except CommandError as error:
        return _complain(str(error))
    except BrokenPipeError:
        return PIPE_CLOSED
    except OSError as error:
        return _complain(f"{error.filename or 'input or output'} failed: {error.strerror}")
    except KeyboardInterrupt:
        return INTERRUPTED
    finally:
        _drop_unwritable_output()
    return 0


def _parse(arguments: Sequence[str]) -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="kotha", description="Dots and Boxes.")
    subparsers = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for name, summary in COMMANDS.items():
        subparser = subparsers.add_parser(name, help=summary, description=summary)
        # Only the chosen command is imported, so that `serve` does not load the search.
        if name in arguments[:1]:
            module = importlib.import_module(f"kotha.{name.replace('-', '_')}")
            module.add_arguments(subparser)
            subparser.set_defaults(run=module.run)
    return parser.parse_args(arguments)


def _complain(words: str) -> int:
    with suppress(OSError):
        print(f"kotha: {words}", file=sys.stderr)
    return 1


def _drop_unwritable_output() -> None:
    """Python would try it again on its way out, and print the failure."""
    for stream in filter(None, (sys.stdout, sys.stderr)):
        try:
            stream.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
