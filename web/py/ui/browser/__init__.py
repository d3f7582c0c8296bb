"""Adapters: the DOM, storage, the worker, relays and the device."""
