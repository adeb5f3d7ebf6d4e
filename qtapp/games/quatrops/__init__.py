"""Quatr'Opérations: its rules, solver and computer players."""
