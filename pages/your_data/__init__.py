"""Run every lesson on your own table."""
