"""A match being played: its referee, editors, clients, pace, clock, saving and results. No Qt."""
