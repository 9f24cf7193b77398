"""The settings that this page adds to the shared ones."""

from pages.pictures.playback import PLAYHEAD

__all__ = ["PLAYHEAD"]
