"""The coach at Pişti."""
