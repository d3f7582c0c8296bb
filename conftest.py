import pytest

from tools.local_relays import LocalRelays


@pytest.fixture
def relays():
    relays = LocalRelays()
    yield relays
    relays.close()


def pytest_addoption(parser):
    parser.addoption("--soaks", action="store_true", help="run the long tests, and only those")


def pytest_collection_modifyitems(config, items):
    wanted = config.getoption("--soaks")
    others = [item for item in items if bool(item.get_closest_marker("soak")) != wanted]
    config.hook.pytest_deselected(items=others)
    items[:] = [item for item in items if item not in others]
