"""People without sign-up: tokens, linked devices and recovery."""
