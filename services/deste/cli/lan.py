"""How a phone on the same network finds this machine."""

import socket

import click
import segno

# Connecting a datagram socket sends nothing: it only asks the system which address it would use.
_ANYWHERE = ("192.0.2.1", 9)


def lan_host() -> str | None:
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        try:
            probe.connect(_ANYWHERE)
        except OSError:
            return None
        host: str = probe.getsockname()[0]
        return host


def print_qr_code(address: str) -> None:
    click.echo(f"On a phone on the same network, open {address} or scan this:\n")
    segno.make_qr(address).terminal(compact=True, border=2)
    click.echo("\nInstalling the app needs HTTPS: see docs/phone.md.")
