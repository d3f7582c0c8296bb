"""Signing, encryption and relay connections, all done by nostr-tools."""

import json
from typing import Any

import js
from jsffi import JsException
from pyscript import js_import

from base.checks import DamagedError
from base.ports import ConnectionListener, Json
from ui.browser.dom import document, make, spawn, to_js, within
from ui.browser.qr import QrCodes, fresh_address
from ui.browser.storage import parse_json

LOADING_MS = 30_000


class Nostr:
    """The libraries, which can be used once `load` has fetched them."""

    def __init__(self, files: Json) -> None:
        self.tools: Any = None
        self.relay_options: Any = None
        self.qr_codes = QrCodes(files["qr"])
        self._files = files
        self._attempts = 0

    async def load(self) -> bool:
        if self.tools:
            return True
        self._attempts += 1

        def address(name: str) -> str:
            return fresh_address(self._files[name], self._attempts)

        def add_script(resolve: Any, reject: Any) -> None:
            script = make("script", src=address("nostr"))
            script.onload, script.onerror = resolve, reject
            document.head.append(script)

        parts = js.Array.of(
            js_import(address("socket")), js.Promise.new(add_script), self.qr_codes.load(LOADING_MS)
        )
        loaded = await within(LOADING_MS, js.Promise.all(parts))
        if loaded and loaded[2]:
            socket = loaded[0][0]
            self.tools, self.relay_options = js.NostrTools, socket.RELAY_OPTIONS
        return bool(self.tools)

    def new_key(self) -> str:
        return str(self.tools.utils.bytesToHex(self.tools.generateSecretKey()))

    def public_key(self, secret_key: str) -> str:
        key = js.attempt(self.tools, "getPublicKey", self._bytes(secret_key))
        if not key.ok:
            raise DamagedError("that is not a key")
        return str(key.value)

    def sign(self, event: Json, secret_key: str) -> Json:
        return _from_js(self.tools.finalizeEvent(to_js(event), self._bytes(secret_key)))

    def verify(self, event: Json) -> bool:
        return js.attempt(self.tools, "verifyEvent", to_js(event)).value is True

    def encrypt(self, data: Json, key: str) -> str:
        text = json.dumps(data, separators=(",", ":"))
        return str(self.tools.nip44.encrypt(text, self._bytes(key)))

    def decrypt(self, payload: str, key: str) -> object:
        text = js.attempt(self.tools.nip44, "decrypt", payload, self._bytes(key))
        if not text.ok:
            raise DamagedError("the event is not of this room")
        return parse_json(text.value)

    def _bytes(self, key: str) -> Any:
        return self.tools.utils.hexToBytes(key)


class RelayConnection:
    """The library's own reconnection stays off: it can miss an event from a slow clock."""

    def __init__(self, nostr: Nostr, url: str, listener: ConnectionListener) -> None:
        self._nostr = nostr
        self._url = url
        self._listener = listener
        self._relay: Any = None
        self._subscription: Any = None
        self._filters: list[Json] = []

    def listen(self, filters: list[Json]) -> None:
        self._filters = filters
        if not self._relay:
            self._relay = self._nostr.tools.Relay.new(self._url, self._nostr.relay_options)
            self._connect(self._relay)
        elif self._relay.connected:
            self._subscribe()

    def write(self, event: Json) -> None:
        if self._relay and self._relay.connected:
            spawn(self._publish(self._relay, event))

    def drop(self) -> None:
        relay, self._relay = self._relay, None
        self._unsubscribe()
        if relay:
            relay.onclose = None
            # The library sends a moment later, and a last write must not meet a closed socket.
            js.setTimeout(lambda: relay.close(), 0)

    def _connect(self, relay: Any) -> None:
        """Not awaited: the library rejects with a string, which MicroPython cannot catch."""
        relay.connect().then(
            lambda *_: self._subscribe() if relay is self._relay else None,
            lambda *_: self._listener.lost() if relay is self._relay else None,
        )

    def _subscribe(self) -> None:
        self._unsubscribe()
        handlers = js.Object.new()
        handlers.onevent = lambda event: self._listener.heard(_from_js(event))
        handlers.oneose = self._listener.caught_up
        handlers.onclose = lambda reason="": self._closed(str(reason))
        # After this long the library pretends that the relay has answered.
        handlers.eoseTimeout = 2**30 - 1
        self._subscription = self._relay.subscribe(to_js(self._filters), handlers)

    def _unsubscribe(self) -> None:
        subscription, self._subscription = self._subscription, None
        if subscription:
            subscription.onclose = subscription.oneose = None
            subscription.receivedEose()
            subscription.close()

    def _closed(self, reason: str) -> None:
        self._subscription = None
        self._listener.lost(reason)

    async def _publish(self, relay: Any, event: Json) -> None:
        try:
            await relay.publish(to_js(event))
        except JsException as error:
            reason = str(error.args[-1])
            # No answer is not a refusal: the event may have been stored.
            if relay is self._relay and reason != "publish timed out":
                self._listener.refused(reason)


def _from_js(event: Any) -> Json:
    fields: Json = json.loads(js.JSON.stringify(event))
    return fields
