"""Rummikub: its rules, solver and computer players."""
