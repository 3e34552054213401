"""Pişti, the Turkish fishing game."""
