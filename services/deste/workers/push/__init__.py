"""Web Push: notifying a player who is not connected that it is their turn."""
