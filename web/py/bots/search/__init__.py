"""The search behind Hard, Master and the coach. docs/bots.md explains the method."""
