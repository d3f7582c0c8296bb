"""Python in the page. Imports run down: shell, screens, frames, widgets, browser."""
