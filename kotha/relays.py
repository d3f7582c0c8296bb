"""The relays that a site uses: its default list, or those given with --relay."""

import argparse
import re
from ipaddress import IPv4Address
from urllib.parse import urlsplit

from kotha import WEB
from kotha.errors import CommandError

MAX_RELAYS = 12
_PLACE = r"(:(?P<port>\d{1,5}))?(/[\w./~-]*)?"
_ADDRESSES = (rf"wss://[a-z0-9-]+(\.[a-z0-9-]+)*{_PLACE}", rf"ws://(localhost|[\d.]+){_PLACE}")


def add_relay_argument(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--relay",
        action="append",
        metavar="URL",
        help="a Nostr relay for online play, in place of the default ones; may be repeated",
    )


def chosen_relays(given: list[str] | None) -> list[str]:
    lines = (WEB / "relays.txt").read_text(encoding="utf-8-sig").splitlines()
    addresses = (address.strip() for address in given or lines)
    relays = list(dict.fromkeys(a for a in addresses if given or (a and not a.startswith("#"))))
    for relay in relays:
        if not _is_an_address(relay):
            raise CommandError(
                f"{relay!r} is not a relay's address: write wss://HOST, "
                "or ws:// and an IPv4 address of a local network"
            )
    if not 1 <= len(relays) <= MAX_RELAYS:
        raise CommandError(f"a site has from 1 to {MAX_RELAYS} relays, not {len(relays)}")
    return relays


def plain_host_of(relay: str) -> IPv4Address | None:
    """Where a `ws://` relay is."""
    scheme, host = urlsplit(relay).scheme, urlsplit(relay).hostname
    return IPv4Address("127.0.0.1" if host == "localhost" else host) if scheme == "ws" else None


def _is_an_address(relay: str) -> bool:
    """A plain one is for a page's own machine, or for a school's network that has no HTTPS."""
    matches = (re.fullmatch(form, relay, re.ASCII | re.IGNORECASE) for form in _ADDRESSES)
    if not any(match and int(match["port"] or 0) < 65536 for match in matches):
        return False
    try:
        host = plain_host_of(relay)
    except ValueError:
        return False
    return host is None or host.is_private
