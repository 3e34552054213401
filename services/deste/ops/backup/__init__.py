"""Saves the whole log to one file, and loads it again."""
