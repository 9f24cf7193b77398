"""The pictures of /normal-equation."""
