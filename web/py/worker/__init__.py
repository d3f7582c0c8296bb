"""The search's worker: one program, run on MicroPython or, for Master, on Pyodide."""
