"""Walk downhill to the same line."""
