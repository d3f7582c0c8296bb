"""The worker's entry: unpacks the rest of its code, and starts that."""

import os

# PyScript looks for this name here, to hand it each message.
from polyscript import xworker  # noqa: F401

# The build puts these ahead of this text.
SOURCES: dict[str, str]


def start(sources: dict[str, str]) -> None:
    for folder in sorted({name.rpartition("/")[0] for name in sources}):
        os.mkdir(folder)
    for name, text in sources.items():
        with open(name, "w") as file:
            file.write(text)
    from worker.listener import Listener

    Listener().start()


start(SOURCES)  # noqa: F821
