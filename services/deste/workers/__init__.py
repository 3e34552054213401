"""The background services: the projector, the bots and the push sender."""
