"""The project as a whole: its layers, and its wheel."""

import os
import subprocess
import sys
import zipfile
from pathlib import Path

from kotha.relays import chosen_relays
from kotha.site.build import build_site

ROOT = Path(__file__).parent.parent


def test_imports_run_one_way():
    command = [Path(sys.executable).with_name("lint-imports"), "--no-cache"]
    environment = os.environ | {"PYTHONPATH": str(ROOT / "web/py")}
    done = subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout


def test_the_wheel_works_away_from_the_checkout_and_without_npm(tmp_path):
    subprocess.run(
        [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path],
        cwd=ROOT,
        check=True,
    )
    zipfile.ZipFile(next(tmp_path.glob("*.whl"))).extractall(tmp_path / "installed")

    def run(*arguments, typed=""):
        environment = os.environ | {"PATH": "", "PYTHONPATH": str(tmp_path / "installed")}
        options = {"cwd": tmp_path, "env": environment, "capture_output": True, "text": True}
        return subprocess.run(
            [sys.executable, *arguments], input=typed, check=True, **options
        ).stdout

    assert str(tmp_path) in run("-c", "import kotha; print(kotha.WEB)")
    run("-m", "kotha", "export", "site")
    assert (tmp_path / "site/sw.js").read_bytes() == build_site(chosen_relays(None))["sw.js"]
    question = f"move 3 {'1' * 23}0 4 4 100\n"
    assert run("-m", "kotha", "engine", "--level", "hard", typed=question) == "23\n"
