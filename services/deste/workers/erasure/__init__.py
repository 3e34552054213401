"""Forgets a player. docs/architecture.md explains how an append-only log can."""
