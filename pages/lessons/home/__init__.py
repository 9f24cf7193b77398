"""Predict a number."""
