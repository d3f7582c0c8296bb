"""The parts of the screen for play over a link, and the adapters to Nostr."""
