"""Both games as pure functions: decide, evolve and see."""
