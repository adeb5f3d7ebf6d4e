"""Tablée: a desktop box of number games."""

from qtapp.catalogue import register_shipped_games

__version__ = "0.1.0"

register_shipped_games()
