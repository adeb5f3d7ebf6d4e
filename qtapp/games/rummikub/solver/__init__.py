"""The exact solver: the play of the most tiles, fitted to the table as it lies."""
