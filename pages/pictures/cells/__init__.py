"""Scripts that several notebooks share. `pages.pictures.notebook` says how they become cells."""
