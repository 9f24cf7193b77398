"""State, controls, wording and layout that the lessons share."""
