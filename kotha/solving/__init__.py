"""What `kotha solve` runs: NumPy and Numba code that is never shipped to the browser."""
