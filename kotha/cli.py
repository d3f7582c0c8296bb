"""The `kotha` command. Each subcommand is a module with `add_arguments` and `run`."""

import argparse
import importlib
import sys
from collections.abc import Sequence

from kotha.errors import CommandError

COMMANDS = {
    "serve": "serve the game on this computer",
    "export": "write the static site to a folder",
    "check-relays": "check that each relay carries online matches",
    "engine": "answer questions about positions on standard input",
    "arena": "play two bots against each other",
    "bench": "grade a level on solved positions",
    "review": "review a game written in notation",
    "puzzles": "generate and prove the coach's puzzles",
    "fit": "fit the network that guides the search",
    "book": "solve the first lines of the smallest board",
}


def main(arguments: Sequence[str] | None = None) -> int:
    arguments = sys.argv[1:] if arguments is None else arguments
    parser = argparse.ArgumentParser(prog="kotha", description="Dots and Boxes.")
    subparsers = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for name, summary in COMMANDS.items():
        subparser = subparsers.add_parser(name, help=summary, description=summary)
        # Only the chosen command is imported, so that `serve` does not load the search.
        if name in arguments[:1]:
            module = importlib.import_module(f"kotha.{name.replace('-', '_')}")
            module.add_arguments(subparser)
            subparser.set_defaults(run=module.run)
    options = parser.parse_args(arguments)
    try:
        options.run(options)
    except CommandError as error:
        print(f"kotha: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return 0
