"""Measures the page against its speed targets: `python3 run.py speed`."""
