"""Bend the line, and overfit it."""
