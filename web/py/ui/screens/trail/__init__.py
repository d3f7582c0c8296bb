"""`#learn`: the trail from the plains to the peaks, and meeting an opponent on it."""
