"""What each release offered is still there, and its frozen tests are as it left them."""

import hashlib
import pkgutil
from pathlib import Path

import pytest

import kotha  # noqa: F401

FOLDER = Path(__file__).with_name("releases")
DIGESTS = {"1744f8f": "8a2d9a696bd02961", "ae7145a": "fd98d753137d8632"}


@pytest.mark.parametrize("release", DIGESTS)
def test_the_frozen_files_are_unedited(release):
    files = sorted(path for path in (FOLDER / release).rglob("*.*") if path.suffix != ".pyc")
    contents = b"".join(path.name.encode() + path.read_bytes() for path in files)
    assert hashlib.sha256(contents).hexdigest()[:16] == DIGESTS[release]


@pytest.mark.parametrize("release", DIGESTS)
def test_every_public_name_can_be_imported(release):
    names = (FOLDER / release / "names.txt").read_text().split()
    assert len([pkgutil.resolve_name(name) for name in names]) > 80
