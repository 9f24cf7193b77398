"""Views that are too long to sit in their lesson's script. Each is used by one lesson."""
