"""Thinking as a generator that pauses every few milliseconds, so that it can be cut short."""

from collections.abc import Callable, Generator
from typing import TypeAlias, TypeVar

Result = TypeVar("Result")
Steps: TypeAlias = Generator[None, None, Result]
# Says whether it is spent.
Budget: TypeAlias = Callable[[], bool]


def never() -> bool:
    return False


def either(first: Budget, second: Budget) -> Budget:
    return lambda: first() or second()


def until(spent: Budget, steps: Steps[Result]) -> Steps[Result | None]:
    """The result of the steps, or None if the budget is spent first."""
    while not spent():
        try:
            next(steps)
        except StopIteration as finished:
            result: Result = finished.value
            return result
        yield
    return None


def finish(steps: Steps[Result]) -> Result:
    """Runs the steps to their end without pausing."""
    while True:
        try:
            next(steps)
        except StopIteration as finished:
            result: Result = finished.value
            return result
