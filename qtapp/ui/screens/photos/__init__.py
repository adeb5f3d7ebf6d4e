"""The screen on which a real game is photographed, and what was read is corrected."""
