"""Each game's name as people write it. `deste.games` fills it."""

TITLES: dict[str, str] = {}
