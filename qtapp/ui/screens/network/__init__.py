"""The screens of play across a network: joining a table, and its lobby."""
