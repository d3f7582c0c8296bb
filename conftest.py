import pytest

from tools.local_relays import LocalRelays

LENGTHS = ("soak", "marathon")


@pytest.fixture
def relays():
    relays = LocalRelays()
    yield relays
    relays.close()


def pytest_addoption(parser):
    for length in LENGTHS:
        parser.addoption(
            f"--{length}s", action="store_true", help=f"run only those marked {length}"
        )


def pytest_collection_modifyitems(config, items):
    def is_wanted(item):
        return all(
            bool(item.get_closest_marker(one)) == config.getoption(f"--{one}s") for one in LENGTHS
        )

    config.hook.pytest_deselected(items=[item for item in items if not is_wanted(item)])
    items[:] = filter(is_wanted, items[:])
