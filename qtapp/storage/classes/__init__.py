"""The database of classes: their pupils, their sprints, and what each pupil did.

Each function of the modules here takes a connection, and is run by `CLASSES.read` or `.write`.
"""
