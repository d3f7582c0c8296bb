"""The portable tests again, on the interpreter and the slimmed code that the page really runs."""

import ast
import json
import re
import subprocess
from pathlib import Path

import pytest

from kotha.site.bundles import PAGE, needs, page_bundles
from kotha.site.imports import WIRING, sources

TESTS = Path(__file__).parent
PORTABLE = sorted((TESTS / "portable").glob("*.py"))
BUNDLES = {name: json.loads(data)["files"] for name, data in page_bundles({}).items()}
WIRED = {getattr(one, "name", ""): one for one in ast.parse(sources()[WIRING].read_bytes()).body}
ANYTHING = """
import sys
class Anything:
    def __getattr__(self, name): return self
sys.modules.update(js=Anything(), jsffi=Anything(), pyscript=Anything())
"""


def run_on_micropython(module, extra=None, bundles=BUNDLES):
    files = {path: text for name in bundles for path, text in BUNDLES[name].items()}
    for path in [*PORTABLE, TESTS / "micropython/pytest.py"]:
        files[path.name] = path.read_text(encoding="utf-8")
    command = ["node", TESTS / "micropython/run.mjs", module]
    text = json.dumps(files | (extra or {}))
    done = subprocess.run(command, input=text, capture_output=True, text=True)
    return done.stdout + done.stderr


@pytest.mark.parametrize("module", [path.stem for path in PORTABLE if path.match("test_*")])
def test_portable_tests_pass(module):
    report = run_on_micropython(module)
    assert re.search(r"^[1-9]\d* passed, 0 failed$", report, re.MULTILINE), report


def test_a_failure_there_is_seen_here():
    source = """
import pytest
@pytest.mark.parametrize("number", [1, 2])
def test_number(number): assert number == 1
def test_nothing_raised():
    with pytest.raises(ValueError): pass
def test_other_words():
    with pytest.raises(ValueError, match="these"): raise ValueError("those")
"""
    assert "1 passed, 3 failed" in run_on_micropython("failing", {"failing.py": source})


def imports_in(function):
    for node in ast.walk(WIRED[function]):
        if isinstance(node, ast.ImportFrom):
            yield ast.unparse(node)
        elif isinstance(node, ast.Call) and getattr(node.func, "attr", "") == "once":
            yield from imports_in(node.args[0].id)


def report_on_imports(function, bundles):
    source = f"{ANYTHING}def test_it(): import ui.shell.app; {'; '.join(imports_in(function))}"
    return run_on_micropython("wired", {"wired.py": source}, [PAGE, *bundles])


@pytest.mark.parametrize("function", needs())
def test_each_screen_runs_with_only_the_bundles_that_it_names(function):
    report = report_on_imports(function, needs()[function])
    assert "1 passed, 0 failed" in report, report


def test_a_screen_without_one_of_them_does_not():
    assert "ImportError" in report_on_imports("analysis", ["analysis"])
