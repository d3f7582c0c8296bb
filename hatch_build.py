"""Puts the site's sources and the browser runtimes in the wheel, so that it needs only Python."""

import runpy
import shutil
import subprocess
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class SiteHook(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            return
        root = Path(self.root)
        modules = root / "node_modules"
        if not modules.is_dir():
            _install_runtimes(root)
        files = [path for path in (root / "web").rglob("*") if "__pycache__" not in path.parts]
        for runtime in runpy.run_path(str(root / "kotha/site/runtimes.py"))["RUNTIMES"]:
            files += [runtime.manifest(modules), *runtime.files(modules)]
        for path in filter(Path.is_file, files):
            build_data["force_include"][str(path)] = f"kotha/{path.relative_to(root).as_posix()}"


def _install_runtimes(root: Path) -> None:
    npm = shutil.which("npm")
    if npm is None:
        raise SystemExit("Building Kotha needs npm, which comes with Node.js. A wheel does not.")
    subprocess.run([npm, "ci", "--omit=dev", "--ignore-scripts"], cwd=root, check=True)
