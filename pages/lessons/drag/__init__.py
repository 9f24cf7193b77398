"""Fit by hand and measure the error."""
