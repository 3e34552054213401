"""What is derived from the log. The projector writes it, and the API reads it."""
