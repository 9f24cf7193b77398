"""What moves at frame rate: a typed Python wrapper for each JavaScript widget."""
