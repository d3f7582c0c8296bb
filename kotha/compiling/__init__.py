"""Makes a WebAssembly module of the search's core."""
