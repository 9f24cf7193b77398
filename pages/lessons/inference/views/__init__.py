"""The views of /inference."""
