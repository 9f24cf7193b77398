"""The settings that only this page uses."""

from pages.pictures.link import Number, Numbers

AGAINST = Number("against", 1, 1, 1000)
WITHOUT = Numbers("without", (), 1, 10**9, 1000, page_only=True, in_units=True)
TYPO = Number("typo", 1.0, 1.0, 10.0, page_only=True)
