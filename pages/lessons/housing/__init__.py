"""California house values, in dollars."""
