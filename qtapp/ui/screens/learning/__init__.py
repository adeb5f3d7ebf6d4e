"""The screens for getting better: lessons, reviews, puzzles, a real table solved, progress."""
