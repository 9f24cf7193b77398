"""The pictures of /housing."""
