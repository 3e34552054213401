"""The computer at Piles."""
