"""Piles, the partnership game by Fabio Pozzi."""
