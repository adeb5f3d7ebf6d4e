"""The household's database: its people, and each one's results, puzzles and sums.

Each function of the modules here takes a connection, and is run by `HOUSEHOLD.read` or `.write`.
"""
