"""Deste: Pişti and Piles on an event log."""
