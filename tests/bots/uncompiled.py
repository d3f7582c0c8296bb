"""The core run from its source, behind the same entry as the compiled one."""

import importlib
import sys
from array import array
from unittest.mock import patch

from bots.search.core.codes import WEIGHT_ARRAYS
from bots.search.native import WEIGHTS


class UncompiledCore:
    def __init__(self, is_guided):
        # Its state is in its modules, so each core has a copy of them.
        with patch.dict(sys.modules):
            for name in [name for name in sys.modules if name.startswith("bots.search.core.")]:
                del sys.modules[name]
            self._exports = importlib.import_module("bots.search.core.exports")
        if is_guided:
            weights = iter(array("h", WEIGHTS.read_bytes()))
            for row in (row for name in WEIGHT_ARRAYS for row in getattr(self._exports, name)):
                row[:] = array("h", (next(weights) for _ in row))
            self.call("be_guided")

    def call(self, name, *arguments):
        return getattr(self._exports, name)(*arguments)

    def send(self, numbers):
        self._exports.inbox[: len(numbers)] = array("i", numbers)

    def receive(self, count):
        return self._exports.outbox[:count].tolist()
