"""The `deste` command with one more game. Its search processes import this module too."""

from deste.games.definition import register
from tests.games.third_game import DOUBLE

register(DOUBLE)

if __name__ == "__main__":
    from deste.cli import main

    main(prog_name="deste")
