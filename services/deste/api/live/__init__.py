"""Live events: from pub/sub to each connected viewer."""
