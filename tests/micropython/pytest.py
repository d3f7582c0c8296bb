"""As much of pytest as the portable tests use, for MicroPython."""

import re
import sys

_cases = {}


class mark:  # noqa: N801
    @staticmethod
    def parametrize(names, values, ids=None):
        names = [name.strip() for name in names.split(",")] if isinstance(names, str) else names

        def decorate(test):
            rows = [dict(zip(names, row if len(names) > 1 else [row])) for row in values]
            _cases[test] = [dict(old, **row) for old in _cases.get(test, [{}]) for row in rows]
            return test

        return decorate


class raises:  # noqa: N801
    def __init__(self, kind, match=""):
        self.kind, self.match = kind, match

    def __enter__(self):
        return self

    def __exit__(self, kind, error, _traceback):
        assert kind is not None, "nothing was raised"
        return issubclass(kind, self.kind) and re.search(self.match, str(error)) is not None


def collect(module):
    """A function for each case of each test."""
    tests = [getattr(module, name) for name in sorted(dir(module)) if name.startswith("test_")]
    return [_runner(test, case) for test in tests for case in _cases.get(test, [{}])]


def _runner(test, case):
    def run():
        try:
            test(**case)
        except Exception as error:
            sys.print_exception(error)
            return False
        return True

    return run
