"""Tablée: a desktop box of number games."""

__version__ = "0.1.0"
