"""Builds the translated core with the Clang that comes in Zig's own package."""

import importlib.util
import subprocess
import sys
import tempfile
from pathlib import Path
from types import ModuleType

from kotha.compiling.translation import translate
from kotha.errors import CommandError

FLAGS = (
    *("--target=wasm32-freestanding", "-O3"),
    # C would otherwise take it that no number wraps, and that every loop ends.
    *("-fwrapv", "-fno-finite-loops"),
    *("-nostdlib", "-s", "-Wl,--no-entry", "-Wl,-z,stack-size=65536"),
)


def compile_module(entry: ModuleType, is_checked: bool = False, has_simd: bool = True) -> bytes:
    """The checked build is for tests: it traps where the plain one might differ from Python."""
    if importlib.util.find_spec("ziglang") is None:
        raise CommandError("compiling needs Zig: pip install 'kotha[compile]'")
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "core.c").write_text(translate(entry, is_checked), encoding="utf-8")
        flags = (*FLAGS, "-mcpu=mvp+bulk_memory+sign_ext" + "+simd128" * has_simd)
        command = (sys.executable, "-m", "ziglang", "cc", *flags, "core.c", "-o", "core.wasm")
        compiler = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)
        if compiler.returncode:
            raise CommandError(f"the core does not compile:\n{compiler.stderr}")
        return Path(folder, "core.wasm").read_bytes()
