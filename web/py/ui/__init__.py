"""The screens, and the adapters between `play` and the browser."""
