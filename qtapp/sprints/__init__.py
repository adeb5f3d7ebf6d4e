"""Sprints: their problems, the path, a run for one child or thirty, class lists and reports."""
