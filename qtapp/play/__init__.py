"""What joins a table to Qt and to the player's files: its scheduler, threads and signals."""
