"""See what a model missed."""
