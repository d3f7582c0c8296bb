"""The one error that commands raise on purpose."""


class CommandError(Exception):
    """Something that the user can put right. Its message is printed, with no traceback."""
