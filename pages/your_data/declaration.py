"""What /your-data is called, and the views and settings that it has."""

from pages.pictures.lesson import Lesson, View

LESSON = Lesson(
    __package__,
    path="your-data",
    title="Your data",
    summary="Run every lesson on your own table",
    question="What does your own data say?",
    group="Tools",
    views={
        "upload": View("Upload"),
        "paste": View("Paste"),
        "type": View("Type"),
        "bundled": View("Examples"),
    },
)
