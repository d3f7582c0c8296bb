"""Now `formats.notation`."""

from formats.notation import line_name, lines_named, point_name
from rules.names import pen_name

__all__ = ["line_name", "lines_named", "pen_name", "point_name"]
