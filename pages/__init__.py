"""The lessons, and what they share."""
