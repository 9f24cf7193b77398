"""Every page of the app, in the order of the sidebar."""

from .classroom.declaration import LESSON as CLASS
from .learn.declaration import LESSON as LEARN
from .lessons import LESSONS
from .practice.declaration import LESSON as PRACTICE
from .your_data.declaration import LESSON as YOUR_DATA

PAGES = (LEARN, *LESSONS, YOUR_DATA, PRACTICE, CLASS)
