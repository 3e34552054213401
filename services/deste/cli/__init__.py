"""The `deste` command."""

import importlib

import click

from deste.cli.platforms import require_supported
from deste.errors import DesteError, StoreUnavailable

# A command's module is imported only when it runs, so that each starts quickly.
_COMMANDS = {
    "serve": "serve",
    "api": "services",
    "projector": "services",
    "bots": "services",
    "status": "status",
    "players": "listings",
    "games": "listings",
    "rename": "moderation",
    "ban": "moderation",
    "unban": "moderation",
    "rebuild": "rebuild",
    "archive": "archive",
    "backup": "backup",
    "restore": "backup",
    "forget": "forget",
    "audit": "audit",
    "history": "history",
    "verify": "verify",
    "arena": "arena",
}


class _Deste(click.Group):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        require_supported()
        return super().parse_args(ctx, args)

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS:
            return None
        module = importlib.import_module(f"deste.cli.{_COMMANDS[cmd_name]}")
        command: click.Command = getattr(module, cmd_name)
        for option in command.params:
            if isinstance(option, click.Option) and option.envvar is None:
                flag = max(option.opts, key=len).lstrip("-")
                option.envvar, option.show_envvar = f"DESTE_{flag.upper().replace('-', '_')}", True
        return command

    def invoke(self, ctx: click.Context) -> object:
        try:
            return super().invoke(ctx)
        except StoreUnavailable as error:
            raise click.ClickException(f"Redis failed ({error.why}). Try again.") from error
        except DesteError as error:
            raise click.ClickException(error.detail) from error


@click.group(cls=_Deste, context_settings={"show_default": True})
@click.version_option(package_name="deste")
def main() -> None:
    """Pişti and Piles in a phone browser, on an event log in Redis."""
