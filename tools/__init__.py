"""Commands for working on Kotha. They are not part of the package."""
