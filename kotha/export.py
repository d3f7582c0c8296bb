"""`kotha export`: writes the static site, for any host and any sub-path."""

import argparse
import json
from pathlib import Path

from kotha.errors import CommandError
from kotha.relays import add_relay_argument, chosen_relays
from kotha.site.build import build_site
from kotha.site.files import Site

# Lists what an export wrote, which is all that the next export may replace.
RECEIPT = "kotha-export.json"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", metavar="DIR", type=Path, help="new, empty or an earlier export")
    add_relay_argument(parser)


def run(options: argparse.Namespace) -> None:
    site = build_site(chosen_relays(options.relay))
    write_site(site, options.folder)
    megabytes = sum(map(len, site.values())) / 1e6
    print(f"Wrote {len(site)} files ({megabytes:.1f} MB) to {options.folder}")


def write_site(site: Site, folder: Path) -> None:
    """Files that someone added to an earlier export, such as CNAME, are left alone."""
    try:
        earlier = _earlier_export(folder)
        folder.mkdir(parents=True, exist_ok=True)
        # Until the end both versions are listed, so an export that is cut short can be run again.
        _write_receipt(folder, earlier | set(site))
        for name, data in site.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(data)
        for name in earlier - set(site):
            _remove(folder, folder / name)
        _write_receipt(folder, set(site))
    except OSError as error:
        raise CommandError(f"cannot write {error.filename or folder}: {error.strerror}") from None


def _earlier_export(folder: Path) -> set[str]:
    if folder.exists() and not folder.is_dir():
        raise CommandError(f"{folder} is a file, not a folder")
    if not folder.exists() or not any(folder.iterdir()):
        return set()
    try:
        names = json.loads((folder / RECEIPT).read_text(encoding="utf-8"))["files"]
        if isinstance(names, list) and all(_is_inside(folder, name) for name in names):
            return set(names)
    except (FileNotFoundError, ValueError, KeyError, TypeError):
        pass
    raise CommandError(f"{folder} is not empty and is not an earlier export: choose another folder")


def _is_inside(folder: Path, name: str) -> bool:
    return folder.resolve() in (folder / name).resolve().parents


def _write_receipt(folder: Path, names: set[str]) -> None:
    receipt = {"version": 1, "files": sorted(names)}
    (folder / RECEIPT).write_text(json.dumps(receipt, indent=1) + "\n", encoding="utf-8")


def _remove(folder: Path, file: Path) -> None:
    file.unlink(missing_ok=True)
    parent = file.parent
    if parent != folder and parent.is_dir() and not any(parent.iterdir()):
        parent.rmdir()
