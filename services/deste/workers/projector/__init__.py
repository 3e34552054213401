"""The service that keeps the projections up with the log."""
