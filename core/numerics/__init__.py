"""What makes the formulas accurate, fast and safe to call. `core` exports all that is public."""
