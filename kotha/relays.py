"""The relays that a site uses: its default list, or those given with --relay."""

import argparse
import re

from kotha import WEB
from kotha.errors import CommandError

MAX_RELAYS = 12
_PLACE = r"(:(?P<port>\d{1,5}))?(/[\w./~-]*)?"
# A plain connection is for a page's own machine, or for a school's network that has no HTTPS.
_LOCAL = r"localhost|((127|10)\.\d{1,3}|192\.168|172\.(1[6-9]|2\d|3[01]))(\.\d{1,3}){2}"
_ADDRESSES = (
    rf"wss://[a-z0-9-]+(\.[a-z0-9-]+)*{_PLACE}",
    rf"ws://({_LOCAL}){_PLACE}",
)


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
        matches = (re.fullmatch(form, relay, re.ASCII | re.IGNORECASE) for form in _ADDRESSES)
        if not any(match and int(match["port"] or 0) < 65536 for match in matches):
            raise CommandError(
                f"{relay!r} is not a relay's address: write wss://HOST, "
                "or ws:// and an IPv4 address of a local network"
            )
    if not 1 <= len(relays) <= MAX_RELAYS:
        raise CommandError(f"a site has from 1 to {MAX_RELAYS} relays, not {len(relays)}")
    return relays
