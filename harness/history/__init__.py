"""What the published results mean: the table, the history of each failure, and what an upgrade changes."""
