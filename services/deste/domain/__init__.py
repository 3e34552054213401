"""A game's life, for any game, as pure functions.

`decide` turns a command into events, `state.evolve` applies an event to the state, and `redact`
says what one seat may see of either.
"""
