"""Real Nostr relays on loopback, for tests and benchmarks."""

import asyncio
import contextlib
import json
import socket
import threading
from collections.abc import Coroutine
from typing import Any, TypeVar

import nostr_sdk as nostr
from websockets import ConnectionClosed
from websockets.asyncio.server import Server, ServerConnection, serve

T = TypeVar("T")

# For a site that must contact nobody: nothing listens there.
NO_RELAY = ["ws://127.0.0.1:9999"]


class LocalRelays:
    def __init__(self) -> None:
        self._loop = asyncio.new_event_loop()
        self._running: dict[str, nostr.LocalRelay] = {}
        self._stale: list[Server] = []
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

    def start_stale(self) -> str:
        """One that says yes to every event, keeps none, and has nothing for any query."""

        async def talk(connection: ServerConnection) -> None:
            with contextlib.suppress(ConnectionClosed):
                async for text in connection:
                    kind, subject = json.loads(text)[:2]
                    if kind != "CLOSE":
                        reply = (
                            ["OK", subject["id"], True, ""]
                            if kind == "EVENT"
                            else ["EOSE", subject]
                        )
                        await connection.send(json.dumps(reply))

        async def run() -> Server:
            return await serve(talk, "127.0.0.1", 0)

        self._stale.append(self.wait_for(run()))
        return f"ws://127.0.0.1:{next(iter(self._stale[-1].sockets)).getsockname()[1]}"

    def stop(self, url: str) -> None:
        self._running.pop(url).shutdown()

    def close(self) -> None:
        for url in list(self._running):
            self.stop(url)
        for server in self._stale:
            self._loop.call_soon_threadsafe(server.close)
            self.wait_for(server.wait_closed())
        self._loop.call_soon_threadsafe(self._loop.stop)


def unused_address() -> str:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return f"ws://127.0.0.1:{listener.getsockname()[1]}"
