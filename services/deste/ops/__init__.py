"""What a host runs: rebuild, audit, backup and metrics."""
