"""Web Push: telling somebody who is not connected that it is their turn."""
