"""Rummikub in the window: its board, its tiles and its words."""

from qtapp.ui.rummikub.presentation import RummikubPresentation

PRESENTATION = RummikubPresentation()
