"""Deals that several people play: the daily deal, its par, and challenges."""
