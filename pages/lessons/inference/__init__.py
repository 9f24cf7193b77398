"""How sure the fit can be."""
