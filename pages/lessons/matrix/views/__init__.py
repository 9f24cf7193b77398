"""The pictures of /matrix."""
