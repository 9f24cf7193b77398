"""From a line to ŷ = Xw + b."""
