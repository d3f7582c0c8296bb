"""What a player writes on a line."""

from collections.abc import Collection

from base.words import say
from rules.terms import SizeError

# With these, the largest tree still fits in a link and in a text that can be read back.
MAX_COMMENT, MAX_COMMENTS, MAX_IN_ALL = 300, 100, 2000
# Characters that control or reorder text, and halves of one.
_HIDDEN = ((0, 9), (11, 0x1F), (0x7F, 0x9F), (0x2028, 0x202E), (0x2066, 0x2069), (0xD800, 0xDFFF))


def clean_comment(text: str) -> str:
    text = text.replace("\r\n", "\n")
    for char in set(text):
        if any(first <= ord(char) <= last for first, last in _HIDDEN):
            text = text.replace(char, " ")
    return text.strip(" \n")


def one_after_another(first: str, second: str) -> str:
    """Two comments that have come to be on one line."""
    return f"{first}\n{second}" if first and second and first != second else first or second


def check_comments(comments: Collection[str]) -> None:
    lengths = [len(comment) for comment in comments]
    if max(lengths + [0]) > MAX_COMMENT:
        raise SizeError(say("A comment holds at most {most} characters.", most=MAX_COMMENT))
    if len(lengths) > MAX_COMMENTS or sum(lengths) > MAX_IN_ALL:
        words = say(
            "An analysis holds at most {count} comments, with {most} characters in all.",
            count=MAX_COMMENTS,
            most=MAX_IN_ALL,
        )
        raise SizeError(words)
