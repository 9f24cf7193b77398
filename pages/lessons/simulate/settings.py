"""The settings that this page adds to the shared ones."""

from pages.pictures.playback import PLAYHEAD as PLAYHEAD
