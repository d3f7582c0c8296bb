import pytest

from kotha.cli import main
from kotha.errors import CommandError
from kotha.relays import chosen_relays
from tools.local_relays import unused_address


def test_the_default_list_has_five_or_more_secure_relays():
    defaults = chosen_relays(None)
    assert len(defaults) >= 5
    assert all(relay.startswith("wss://") for relay in defaults)


def test_relays_given_replace_the_defaults_in_the_page_and_its_policy(tmp_path):
    assert main(["export", str(tmp_path), "--relay", "wss://relay.example/kotha"]) == 0
    page = (tmp_path / "index.html").read_text(encoding="utf-8")
    assert "connect-src 'self' blob: wss://relay.example;" in page
    assert page.count("wss://") == 2


@pytest.mark.parametrize(
    "address",
    ["relay.example", "ws://relay.example", 'wss://a"; script-src *', "wss://a:99999", ""],
)
def test_a_bad_address_is_named(address, tmp_path, capsys):
    assert main(["export", str(tmp_path), "--relay", address]) == 1
    assert repr(address) in capsys.readouterr().err
    assert list(tmp_path.iterdir()) == []


def test_a_plain_relay_is_for_a_local_network_only():
    local = ["ws://192.168.1.5:7777", "ws://10.0.0.2", "ws://172.31.0.9/nostr"]
    assert chosen_relays(local) == local
    for other in ("ws://172.32.0.9", "ws://192.168.1.999", "ws://10.0.0.2.relay.example"):
        with pytest.raises(CommandError, match="local network"):
            chosen_relays([other])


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


@pytest.mark.parametrize(
    ("refusal", "cause"),
    [
        ("pow: 28 bits needed. (12)", "proof of work"),
        ("auth-required: you must auth", "authentication"),
        ("restricted: sign up at example.com to write events", "payment"),
        ("Policy violated and pubkey is not in our web of trust.", "trusts"),
        ("blocked: you are banned from posting here", "this address"),
    ],
)
def test_check_relays_names_a_lasting_refusal(relays, capsys, refusal, cause):
    assert main(["check-relays", "--relay", relays.start_stale(refusal)]) == 1
    assert f"{cause}, so Kotha cannot use it" in capsys.readouterr().out


def test_check_relays_reports_a_relay_that_may_never_expire_an_event(relays, capsys):
    silent = relays.start()
    expiring, lasting = (relays.start_gate(silent, nips).url for nips in ([1, 40], [1, 11]))
    assert main(["check-relays", *(f"--relay={one}" for one in (expiring, lasting, silent))]) == 0
    printed = capsys.readouterr()
    assert f"{expiring}: ok\n{lasting}: ok, but it lacks NIP-40" in printed.out
    assert printed.err.startswith(f"{silent}: it does not say whether it has NIP-40")
