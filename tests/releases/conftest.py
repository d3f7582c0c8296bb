"""Runs a release's own tests, unedited, against today's code. COMMIT.toml says what is set apart.

Each release runs in a process of its own, since their helpers share names.
"""

import importlib
import sys
import tomllib
from fnmatch import fnmatchcase
from pathlib import Path
from types import ModuleType

import pytest

import kotha  # noqa: F401

HERE = Path(__file__).parent


def pytest_configure(config):
    (release,) = {Path(argument.split("::")[0]).resolve() for argument in config.args}
    release = HERE / release.relative_to(HERE).parts[0]
    config.release = tomllib.loads(release.with_suffix(".toml").read_text(encoding="utf-8"))
    for old, homes in config.release["private_modules"].items():
        lend_names(old, homes)


def lend_names(name, homes):
    """A module that was never offered gets its names from their new homes, or else None."""

    def find(attribute):
        if attribute.startswith("__"):
            raise AttributeError(attribute)
        modules = map(importlib.import_module, homes)
        return next((getattr(one, attribute) for one in modules if hasattr(one, attribute)), None)

    try:
        module = importlib.import_module(name)
    except ImportError:
        module = sys.modules[name] = ModuleType(name)
    module.__getattr__ = find


def pytest_collection_modifyitems(config, items):
    private, wrong = config.release["private_tests"], config.release["wrong_results"]
    unused = set(private) | set(wrong)
    for item in items[:]:
        name = f"{item.path.stem}::{item.name}"
        for pattern in [one for one in private if fnmatchcase(name, one)]:
            unused.discard(pattern)
            items.remove(item)
        for constant, value in config.release.get("pins", {}).get(item.path.stem, {}).items():
            assert hasattr(item.module, constant), f"{item.path.stem} has no {constant}"
            setattr(item.module, constant, value)
        if name in wrong:
            unused.discard(name)
            item.add_marker(pytest.mark.xfail(reason=wrong[name], strict=True))
    if unused and not config.option.keyword:
        raise pytest.UsageError(f"no test has these names: {sorted(unused)}")
