"""What people share beside a game's own events: presence, rematches and spectators' keys."""
