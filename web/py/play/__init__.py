"""The match in progress: its seats, its pace and its saves. There is no browser in it."""
