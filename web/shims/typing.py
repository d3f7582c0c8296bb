"""The little of `typing` that the page's code touches at run time, for MicroPython."""

TYPE_CHECKING = False


def cast(_type, value):
    return value


def TypeVar(name, bound=None):  # noqa: N802
    return name


class _Generic:
    def __getitem__(self, _parameters):
        return object


Generic = _Generic()
