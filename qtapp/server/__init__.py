"""`tablee serve`: many tables with no window, each seat behind a link of its own."""
