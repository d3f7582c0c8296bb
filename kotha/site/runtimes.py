"""The files taken from npm packages. The wheel's build reads this too, so it imports no `kotha`."""

import json
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Runtime:
    name: str
    package: str
    patterns: tuple[str, ...]

    def files(self, modules: Path) -> list[Path]:
        folder = modules / self.package
        found = {pattern: sorted(folder.glob(pattern)) for pattern in self.patterns}
        if absent := [pattern for pattern, paths in found.items() if not paths]:
            raise FileNotFoundError(f"{self.package} is not installed, or has no {absent[0]}")
        return [path for paths in found.values() for path in paths]

    def manifest(self, modules: Path) -> Path:
        return modules / self.package / "package.json"

    def folder_in_site(self, modules: Path) -> str:
        """Named for the version, so that a file at one address never changes."""
        version = json.loads(self.manifest(modules).read_text(encoding="utf-8"))["version"]
        return f"runtime/{self.name}-{version}"


PYSCRIPT = Runtime(
    "pyscript", "@pyscript/core", ("dist/core.js", "dist/core-*.js", "dist/error-*.js", "LICENSE")
)
MICROPYTHON = Runtime(
    "micropython",
    "@micropython/micropython-webassembly-pyscript",
    ("micropython.mjs", "micropython.wasm"),
)
PYODIDE = Runtime(
    "pyodide",
    "pyodide",
    (
        "pyodide.mjs",
        "pyodide.asm.mjs",
        "pyodide.asm.wasm",
        "python_stdlib.zip",
        "pyodide-lock.json",
    ),
)
NOSTR = Runtime("nostr-tools", "nostr-tools", ("lib/nostr.bundle.js", "LICENSE"))
QR = Runtime("uqr", "uqr", ("dist/index.mjs", "LICENSE"))
RUNTIMES = (PYSCRIPT, MICROPYTHON, PYODIDE, NOSTR, QR)
