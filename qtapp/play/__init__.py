"""A match being played: its referee, its seats, its clock and its bots. No widgets."""
