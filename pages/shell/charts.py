"""Hands a figure of points and lines to Plotly, for a picture in which hovering matters."""

from html import escape
from typing import Any

import streamlit as st
lazy from plotly.graph_objects import Figure

from pages.pictures import palette
from pages.pictures.figures import Axis
from pages.pictures.marks import Mark
from pages.pictures.picture import Part, unpack

Spec = dict[str, Any]

HOVER = "Row %{customdata:,}: %{x:,.5~r}, %{y:,.5~r}<extra></extra>"


def plotly(figure: Part, alt: str, name: str, large: bool) -> None:
    st.plotly_chart(
        # A test makes Plotly's checks once, in place of every run.
        Figure(translated(figure, 1.5 if large else 1), _validate=False),
        key=f"chart-{name}",
        height="stretch",
        alt=alt,
        config={"displayModeBar": False},
    )


def translated(figure: Part, scale: float = 1) -> Spec:
    layout = {
        "template": {"layout": {}},  # Streamlit fills this in with the light or dark theme.
        "margin": {"l": 48, "r": 8, "t": 8, "b": 4},
        "legend": {"orientation": "h", "x": 0, "y": 1, "yanchor": "bottom", "itemclick": False},
        "showlegend": True,
        "hovermode": "closest",
        "dragmode": False,
        "xaxis": _axis(figure["x"], scale),
        "yaxis": _axis(figure["y"], scale),
    }
    return {"data": [_trace(mark, scale) for mark in figure["marks"]], "layout": layout}


def _words(text: str) -> str:
    return escape(text, quote=False)


def _axis(axis: Axis, scale: float) -> Spec:
    # The style sheet sets the type's final size; Plotly needs it roughly, to leave it room.
    font = {"size": 14 * scale}
    return {
        **{"title": {"text": _words(axis["title"]), "standoff": 12, "font": font}},
        **{"range": axis["range"], "fixedrange": True, "automargin": True, "tickfont": font},
        **{"showgrid": True, "gridcolor": palette.faded("truth", 0.2), "zeroline": False},
        **{"exponentformat": "power", "minexponent": 6},
    }


def _trace(mark: Mark, scale: float) -> Spec:
    colour = palette.faded(mark["colour"], mark["opacity"])
    spec = {"type": "scatter", "name": _words(mark["name"]), "showlegend": bool(mark["name"])}
    spec |= {"x": unpack(mark["x"]), "y": unpack(mark["y"])}
    if mark["kind"] == "points":
        marker = {"color": colour, "size": scale * mark["size"]}
        hover = {"customdata": unpack(mark["ids"]), "hovertemplate": HOVER}
        return spec | {"mode": "markers", "marker": marker} | hover
    line = {"color": colour, "width": scale * mark["width"]}
    return spec | {"mode": "lines", "line": line, "hoverinfo": "skip"}
