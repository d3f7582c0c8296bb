"""The parts of the screen that every kind of match shares."""
