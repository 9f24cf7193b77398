"""Hide a line in noise."""
