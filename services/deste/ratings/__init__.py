"""Ratings: the model, each player's stored history, and what a deal records for them."""
