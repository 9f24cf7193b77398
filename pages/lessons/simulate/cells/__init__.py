"""The scripts that this lesson's notebooks are made of."""
