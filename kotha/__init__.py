"""Kotha's command line: serve and export the site, and run its bots outside a browser."""

import sys
from importlib import import_module
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent

# A wheel carries the site's sources inside the package; a checkout keeps them beside it.
WEB = _PACKAGE / "web" if (_PACKAGE / "web").is_dir() else _PACKAGE.parent / "web"

# The game's packages import each other by the names that they have in the browser.
sys.path.insert(0, str(WEB / "py"))

for _name in ("rules", "bots"):
    import_module(_name).__path__.append(str(_PACKAGE / "released" / _name))
