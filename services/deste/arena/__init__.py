"""Where bots meet. It holds the whole state of a game, so it lives outside `deste.ai`."""
