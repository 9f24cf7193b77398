"""Plain HTTP routes for class rounds."""

from starlette.routing import BaseRoute

ROUTES: list[BaseRoute] = []
