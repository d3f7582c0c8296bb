"""Fetches what makes the search stronger: the network's weights, and the book of 4×4."""

import asyncio
from typing import Any

import js
from polyscript import config

from base.ports import Action
from bots.search.opening_book import OpeningBook
from bots.search.thinker import Thinker
from worker.cores import Bytes, Cores


class Supplies:
    """`arrived` is called as each comes. The coach proves the same without them, only less far."""

    def __init__(self, cores: Cores, thinker: Thinker, arrived: Action) -> None:
        self.has_book = self.is_fetching = False
        self._cores, self._thinker, self._arrived = cores, thinker, arrived

    def send_for_the_rest(self) -> None:
        if not (self.has_book or self.is_fetching):
            self.is_fetching = True
            self._task = asyncio.create_task(self._fetch_the_rest())

    async def fetch_weights(self) -> None:
        self._cores.guide(await fetch(config.weights))

    async def _fetch_the_rest(self) -> None:
        try:
            if not self._cores.has_weights:
                await self.fetch_weights()
                self._arrived()
            if config.openings:
                await self._fetch_book()
                self._arrived()
        except Exception:
            # The next question sends for them again.
            pass
        self.is_fetching = False

    async def _fetch_book(self) -> None:
        packed = js.Response.new(await fetch(config.openings)).body
        unpacked = js.Response.new(packed.pipeThrough(js.DecompressionStream.new("deflate")))
        self._thinker.open_book(OpeningBook(Bytes(await unpacked.arrayBuffer())))
        self.has_book = True


async def fetch(address: str) -> Any:
    response = await js.fetch(address)
    if not response.ok:
        raise OSError(f"{address} could not be fetched")
    return await response.arrayBuffer()
