"""How the core's answers are coded, for both sides of its exports."""

NO, YES, OPEN = range(3)
# A verdict comes with the nodes that it took, above these bits.
VERDICT_BITS = 2
# Log odds, like the network's activations, count 1 as 1 << UNIT_BITS. A proof is more than any.
UNIT_BITS = 8
PROVED = 1 << 24
# The arrays that the file of weights fills, in its order.
WEIGHT_ARRAYS = ("rows", "second_layer", "third_layer", "last_layer")
MAX_QUESTIONS = 3 << 18
