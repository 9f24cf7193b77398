"""Everyone follows, votes and guesses."""
