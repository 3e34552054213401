"""What is going on, for the host: read on demand, so that no move pays for it."""
