import pytest

from kotha.cli import main
from kotha.relays import chosen_relays
from tools.local_relays import unused_address


def test_the_default_list_has_five_or_more_secure_relays():
    defaults = chosen_relays(None)
    assert len(defaults) >= 5
    assert all(relay.startswith("wss://") for relay in defaults)


def test_relays_given_replace_the_defaults_in_the_page_and_its_policy(tmp_path):
    assert main(["export", str(tmp_path), "--relay", "wss://relay.example/kotha"]) == 0
    page = (tmp_path / "index.html").read_text(encoding="utf-8")
    assert "connect-src 'self' wss://relay.example;" in page
    assert page.count("wss://") == 2


@pytest.mark.parametrize(
    "address",
    ["relay.example", "ws://relay.example", 'wss://a"; script-src *', "wss://a:99999", ""],
)
def test_a_bad_address_is_named(address, tmp_path, capsys):
    assert main(["export", str(tmp_path), "--relay", address]) == 1
    assert repr(address) in capsys.readouterr().err
    assert list(tmp_path.iterdir()) == []


def test_check_relays_passes_a_sound_relay(relays, capsys):
    good = relays.start()
    assert main(["check-relays", "--relay", good]) == 0
    assert capsys.readouterr().out == f"{good}: ok\n"


def test_check_relays_says_how_each_relay_fails(relays, capsys):
    expected = {
        relays.start(): "ok",
        unused_address(): "cannot connect",
        relays.start(writes_a_minute=1): "refused the event (rate-limited",
        relays.start_stale(): "said yes, but did not return the event",
    }
    assert main(["check-relays", *(f"--relay={relay}" for relay in expected)]) == 1
    printed = capsys.readouterr()
    for relay, verdict in expected.items():
        assert f"{relay}: {verdict}" in printed.out
    assert "3 of 4 relays failed" in printed.err
