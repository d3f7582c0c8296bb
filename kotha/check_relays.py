"""`kotha check-relays`: proves that each relay stores, replaces and returns Kotha's events."""

import argparse
import asyncio
import base64
import json
import secrets
import sys
import time
from datetime import timedelta
from http.client import HTTPException
from urllib.request import ProxyHandler, Request, build_opener

import nostr_sdk as nostr

from kotha.errors import CommandError
from kotha.relays import add_relay_argument, chosen_relays
from online.events import KIND, MAX_CONTENT, template
from online.refusals import cause_of

PATIENCE = timedelta(seconds=8)
EXPIRY = 40
NO_EXPIRY = "ok, but it lacks NIP-40, so it may keep a match's events for ever"
UNKNOWN_EXPIRY = "it does not say whether it has NIP-40, so it may keep a match's events for ever"
MAX_DOCUMENT_BYTES = 100_000
DEMANDS = {
    "work": "it wants proof of work, so Kotha cannot use it",
    "authentication": "it wants authentication, so Kotha cannot use it",
    "payment": "it wants payment, so Kotha cannot use it",
    "trust": "it takes only keys that it trusts, so Kotha cannot use it",
    "kind": "it does not take this kind of event, so Kotha cannot use it",
    "ban": "it blocks these events or this address, so Kotha cannot use it",
    "clock": "this machine's clock may be wrong",
}


class RelayError(Exception):
    """How a relay failed."""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_relay_argument(parser)


def run(options: argparse.Namespace) -> None:
    relays = chosen_relays(options.relay)
    faults = asyncio.run(_check_all(relays))
    for relay, fault in zip(relays, faults, strict=True):
        nips = None if fault else _supported_nips(relay)
        print(f"{relay}: {fault or ('ok' if nips is None or EXPIRY in nips else NO_EXPIRY)}")
        if nips is None and not fault:
            print(f"{relay}: {UNKNOWN_EXPIRY}", file=sys.stderr)
    if failed := sum(map(bool, faults)):
        raise CommandError(f"{failed} of {len(relays)} relays failed")


def _supported_nips(relay: str) -> list[object] | None:
    """As its NIP-11 document lists them, if it has one."""
    request = Request("http" + relay[len("ws") :], headers={"Accept": "application/nostr+json"})
    try:
        with build_opener(ProxyHandler({})).open(request, timeout=PATIENCE.seconds) as reply:
            return list(json.loads(reply.read(MAX_DOCUMENT_BYTES))["supported_nips"])
    except (OSError, HTTPException, ValueError, LookupError, TypeError):
        return None


async def _check_all(relays: list[str]) -> list[str]:
    return list(await asyncio.gather(*map(_check, relays)))


async def _check(relay: str) -> str:
    """What is wrong with the relay, or nothing. It is read over a second connection."""
    writer, reader = nostr.Client(), nostr.Client()
    try:
        for client in (writer, reader):
            await client.add_relay(nostr.RelayUrl.parse(relay))
            if failed := (await client.try_connect(PATIENCE)).failed:
                raise RelayError(f"cannot connect ({_first(failed)})")
        keys, tag, now = nostr.Keys.generate(), secrets.token_hex(32), int(time.time())
        for created_at, step in (
            (now - 1, "return the event"),
            (now, "return only the newer event"),
        ):
            event = _event(keys, tag, created_at)
            if failed := (await writer.send_event(event, ok_timeout=PATIENCE)).failed:
                reason = _first(failed)
                demand = DEMANDS.get(cause_of(reason), "")
                raise RelayError(f"refused the event ({reason}){demand and f': {demand}'}")
            if not await _holds_only(reader, tag, event):
                raise RelayError(f"said yes, but did not {step}")
    except (RelayError, nostr.NostrSdkError) as fault:
        return str(fault)
    finally:
        await writer.shutdown()
        await reader.shutdown()
    return ""


def _event(keys: nostr.Keys, tag: str, created_at: int) -> nostr.Event:
    """As large as Kotha's events may be, and as meaningless to a relay."""
    noise = base64.b64encode(secrets.token_bytes(MAX_CONTENT * 3 // 4)).decode()
    fields = template(tag, noise, created_at)
    builder = nostr.EventBuilder(nostr.Kind(KIND), noise).tags(
        list(map(nostr.Tag.parse, fields["tags"]))
    )
    return builder.custom_created_at(nostr.Timestamp.from_secs(created_at)).finalize(keys)


async def _holds_only(reader: nostr.Client, tag: str, event: nostr.Event) -> bool:
    query = nostr.Filter().kind(nostr.Kind(KIND)).identifier(tag)
    # A relay may answer before it has written.
    for pause in (0, 1):
        await asyncio.sleep(pause)
        found = await reader.fetch_events(nostr.ReqTarget.auto([query]), PATIENCE)
        if [held.id() for held in found] == [event.id()]:
            return True
    return False


def _first(failures: dict[nostr.RelayUrl, str]) -> str:
    return next(iter(failures.values()))
