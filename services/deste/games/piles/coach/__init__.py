"""The coach at Piles."""
