"""The computer at Pişti."""
