"""The search's core: typed Python that runs as it is, and that `kotha compile` makes a module of.

It keeps to what both can do: whole numbers, fixed arrays, loops and calls. An `int` has 32 bits
and a `Wide` has 64, so a product that may overflow is masked. A *graph* here is a row's number.
"""
