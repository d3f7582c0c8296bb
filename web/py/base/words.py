"""Everything that Python shows or speaks passes through `say`, as a whole sentence or label.

The build writes a copy of the code for each language, in which the literal given to `say` is
replaced by its translation. So nothing is looked up as the page runs.
"""


def say(text: str, **values: object) -> str:
    """`text` must be a literal. A whole number is written in the language's own digits."""
    for name, value in values.items():
        if isinstance(value, int):
            values[name] = numerals(str(value))
    return text.format(**values)


def numerals(text: str) -> str:
    digits = say("0123456789")
    if digits[0] == "0":
        return text
    return "".join(digits[int(char)] if "0" <= char <= "9" else char for char in text)
