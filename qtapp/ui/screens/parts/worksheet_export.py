"""Saving a sprint as a sheet to print."""

from functools import partial

from PySide6.QtWidgets import QWidget

from qtapp.sprints.settings import Sprint
from qtapp.ui.screens.parts.exports import ask_to_write_pdf
from qtapp.ui.screens.parts.worksheet import worksheet_pdf


def ask_to_save_worksheet(screen: QWidget, sprint: Sprint) -> None:
    ask_to_write_pdf(screen, f"Sprint {sprint.code}", partial(worksheet_pdf, sprint))
