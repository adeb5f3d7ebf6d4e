"""The exact solver: sweep the numbers 1 to 13, and leave over as few tiles as can be.

All that matters about the past is how many runs of each colour are open with one tile, two,
and three or more, and how many jokers are left (van Rijn, Takes and Vis, "The Complexity of
Rummikub Problems"). `steps` lists the ways from one number to the next, and `broad` and `deep`
are two searches over them.
"""
