"""Where squared error comes from."""
