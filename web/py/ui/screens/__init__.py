"""A module or a folder for each screen, with markup and styles of the same name."""
