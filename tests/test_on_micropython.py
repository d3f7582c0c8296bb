"""The portable tests again, on the interpreter and the slimmed code that the page really runs."""

import json
import re
import subprocess
from pathlib import Path

import pytest

from kotha.site.bundles import page_bundles

TESTS = Path(__file__).parent
PORTABLE = sorted((TESTS / "portable").glob("*.py"))


def run_on_micropython(module, extra=None):
    files = {}
    for bundle in page_bundles({}).values():
        files |= json.loads(bundle)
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
