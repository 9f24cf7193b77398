"""Both lectures, a step at a time."""
