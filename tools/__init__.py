"""Commands for working on Kotha. They are not part of the package."""

import kotha  # noqa: F401  It puts the game's packages on the path.
