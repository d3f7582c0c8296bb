"""Finding a better line than one that was played."""
