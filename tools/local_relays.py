"""Real Nostr relays on loopback, for tests and benchmarks."""

import asyncio
import contextlib
import json
import socket
import threading
import time
from collections.abc import Awaitable, Callable, Coroutine
from typing import Any, TypeVar

import nostr_sdk as nostr
from websockets import ConnectionClosed, Request, Response
from websockets.asyncio.client import connect
from websockets.asyncio.server import Server, ServerConnection, serve

T = TypeVar("T")

# For a site that must contact nobody: nothing listens there.
NO_RELAY = ["ws://127.0.0.1:9999"]


class LocalRelays:
    def __init__(self) -> None:
        self.unkept: list[object] = []
        self._loop = asyncio.new_event_loop()
        self._running: dict[str, nostr.LocalRelay] = {}
        self._servers: list[Server] = []
        threading.Thread(target=self._loop.run_forever, daemon=True).start()

    def wait_for(self, work: Coroutine[Any, Any, T]) -> T:
        return asyncio.run_coroutine_threadsafe(work, self._loop).result(60)

    def start(self, url: str = "", writes_a_minute: int = 6000) -> str:
        url = url or unused_address()
        limit = nostr.RateLimit(max_reqs=20, notes_per_minute=writes_a_minute)
        builder = nostr.LocalRelayBuilder().addr("127.0.0.1").port(int(url.rpartition(":")[2]))

        async def run() -> nostr.LocalRelay:
            relay = builder.rate_limit(limit).build()
            await relay.run()
            return relay

        self._running[url] = self.wait_for(run())
        return url

    def start_stale(self, refusal: str = "", closing: str = "") -> str:
        """One that keeps no event. It may refuse each, or close each subscription, for a reason."""

        async def talk(connection: ServerConnection) -> None:
            with contextlib.suppress(ConnectionClosed):
                async for text in connection:
                    kind, subject = json.loads(text)[:2]
                    if kind == "EVENT":
                        self.unkept.append(subject)
                        await connection.send(
                            json.dumps(["OK", subject["id"], not refusal, refusal])
                        )
                    elif kind == "REQ":
                        await connection.send(
                            json.dumps(
                                ["CLOSED", subject, closing] if closing else ["EOSE", subject]
                            )
                        )

        return self._serve(talk)

    def start_gate(self, relay: str, nips: list[int] | None = None) -> "Gate":
        gate = Gate(relay)
        gate.url = self._serve(gate.talk, nips)
        return gate

    def _serve(
        self, talk: Callable[[ServerConnection], Awaitable[None]], nips: list[int] | None = None
    ) -> str:
        def describe(connection: ServerConnection, request: Request) -> Response | None:
            is_asked = nips and request.headers.get("Accept") == "application/nostr+json"
            return (
                connection.respond(200, json.dumps({"supported_nips": nips})) if is_asked else None
            )

        async def run() -> Server:
            return await serve(talk, "127.0.0.1", 0, process_request=describe)

        self._servers.append(self.wait_for(run()))
        return f"ws://127.0.0.1:{next(iter(self._servers[-1].sockets)).getsockname()[1]}"

    def stop(self, url: str) -> None:
        self._running.pop(url).shutdown()

    def close(self) -> None:
        for url in list(self._running):
            self.stop(url)
        for server in self._servers:
            self._loop.call_soon_threadsafe(server.close)
            self.wait_for(server.wait_closed())
        self._loop.call_soon_threadsafe(self._loop.stop)


class Gate:
    """Stands before a real relay. It can hang, and refuses an event from the future."""

    def __init__(self, relay: str) -> None:
        self.url = ""
        self.is_hanging = False
        self.connections = self.writes = 0
        self._relay = relay

    async def talk(self, client: ServerConnection) -> None:
        async def pass_back() -> None:
            with contextlib.suppress(ConnectionClosed):
                async for text in relay:
                    await client.send(text)

        self.connections += 1
        async with connect(self._relay, proxy=None) as relay:
            replies = asyncio.create_task(pass_back())
            with contextlib.suppress(ConnectionClosed):
                async for text in client:
                    while self.is_hanging and client.close_code is None:
                        await asyncio.sleep(0.02)
                    kind, event = json.loads(text)[:2]
                    self.writes += kind == "EVENT"
                    if kind == "EVENT" and event["created_at"] > time.time() + 900:
                        refusal = ["OK", event["id"], False, "invalid: created_at too late"]
                        await client.send(json.dumps(refusal))
                    else:
                        await relay.send(text)
            replies.cancel()


def unused_address() -> str:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return f"ws://127.0.0.1:{listener.getsockname()[1]}"
