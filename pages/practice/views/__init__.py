"""The exercises: for each, the numbers of a set, its picture, and the facts that it asks about."""
