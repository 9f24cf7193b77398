"""Solve for the best line, then break the solver."""
