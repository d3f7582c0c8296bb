"""Now `rules.chains`."""

from rules.chains import Chain, Layout, Offer, free_capture

__all__ = ["Chain", "Layout", "Offer", "free_capture"]
