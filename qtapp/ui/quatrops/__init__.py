"""Quatr'Opérations in the window: its board, its cards and its words."""

from qtapp.ui.quatrops.presentation import QuatropsPresentation

PRESENTATION = QuatropsPresentation()
