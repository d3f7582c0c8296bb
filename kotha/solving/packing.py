"""Writes the book that `bots.search.opening_book` reads."""

import zlib

import numpy as np

from bots.search.core.likelihood import VALUE_COUNT
from bots.search.native import NativeCore, checksum
from bots.search.opening_book import INNER_BYTES
from kotha.errors import CommandError
from kotha.fitting.examples import batches, compiled_games
from kotha.solving.table import Table, is_quiet

ZLIB_HEADER = b"\x78\xda"


def packed(table: Table, weights: bytes) -> bytes:
    core, quiet, found = NativeCore(compiled_games(), weights), is_quiet(table.book), []
    for lines, count in batches(core, table.book[quiet]):
        core.call("rank_positions", lines, count)
        found += core.receive(count)
    if max(found) >= VALUE_COUNT:
        raise CommandError("the table has a value that the network cannot name")
    ranks = np.zeros(-(-len(quiet) // 4) * 4, np.uint8)
    ranks[np.flatnonzero(quiet)] = found
    inners = np.concatenate([table.inners >> 8 * byte for byte in range(INNER_BYTES)])
    low, high = ((ranks >> shift & 3).reshape(-1, 4) @ [1, 4, 16, 64] for shift in (0, 2))
    parts = [part.astype(np.uint8).tobytes() for part in (inners, low, high)]
    return _deflated(parts[0], parts[1], parts[2] + checksum(weights))


def _deflated(inners: bytes, low: bytes, high: bytes) -> bytes:
    """One zlib stream. The low bits repeat only by luck, and looking for repeats costs a sixth."""
    stream = ZLIB_HEADER
    for part in (inners, low, high):
        strategy = zlib.Z_HUFFMAN_ONLY if part is low else zlib.Z_DEFAULT_STRATEGY
        deflater = zlib.compressobj(9, wbits=-15, memLevel=9, strategy=strategy)
        stream += deflater.compress(part)
        stream += deflater.flush(zlib.Z_FINISH if part is high else zlib.Z_FULL_FLUSH)
    return stream + zlib.adler32(inners + low + high).to_bytes(4)
