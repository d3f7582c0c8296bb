"""Python in the page. Imports run down: shell, screens, layouts, services, widgets, browser."""
