import pytest

from tools.local_relays import LocalRelays


@pytest.fixture
def relays():
    relays = LocalRelays()
    yield relays
    relays.close()
