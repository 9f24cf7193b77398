"""Hands a figure to Plotly, for the few pictures in which hovering matters."""

from html import escape
from typing import Any

import numpy as np
import streamlit as st

from pages.pictures import palette
from pages.pictures.figures import Axis
from pages.pictures.marks import Mark
from pages.pictures.picture import Part, unpack

Spec = dict[str, Any]

SYMBOLS = {"dot": "circle", "ring": "circle-open", "cross": "x"}
SIDES = {"left": "middle left", "right": "middle right", "centre": "middle center"}
SIDES |= {"above": "top center", "below": "bottom center"}


def plotly(figure: Part, alt: str, name: str, large: bool) -> None:
    st.plotly_chart(
        translated(figure, 1.5 if large else 1),
        key=f"chart-{round(10 * figure['height'])}-{name}",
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
        "yaxis": _axis(figure["y"], scale) | ({"scaleanchor": "x"} if figure["equal"] else {}),
    }
    return {"data": [_trace(mark, figure, scale) for mark in figure["marks"]], "layout": layout}


def _words(text: str) -> str:
    return escape(text, quote=False)


def _axis(axis: Axis, scale: float) -> Spec:
    # The style sheet sets the type's final size; Plotly needs it roughly, to leave it room.
    font = {"size": 14 * scale}
    spec = {
        **{"title": {"text": _words(axis["title"]), "standoff": 12, "font": font}},
        **{"range": axis["range"], "fixedrange": True, "automargin": True, "tickfont": font},
        **{"showgrid": True, "gridcolor": palette.faded("truth", 0.2), "zeroline": False},
        **{"exponentformat": "power", "minexponent": 6},
    }
    if "ticks" in axis:
        spec["tickvals"] = [tick["value"] for tick in axis["ticks"]]
        spec["ticktext"] = [_words(tick["label"]) for tick in axis["ticks"]]
    return spec


def _trace(mark: Mark, figure: Part, scale: float) -> Spec:
    kind = mark["kind"]
    if kind == "cells":
        return _heatmap(mark)
    spec = {"type": "scatter", "name": _words(mark["name"]), "showlegend": bool(mark["name"])}
    spec |= {"hoverinfo": "skip", **dict(zip("xy", _places(mark, figure), strict=True))}
    if kind == "labels":
        texts = {"text": list(map(_words, mark["texts"])), "textposition": SIDES[mark["side"]]}
        return spec | {"mode": "text"} | texts
    colour = palette.faded(mark.get("colour", "truth"), mark.get("opacity", 1))
    if kind == "points":
        symbol = SYMBOLS.get(mark["symbol"], mark["symbol"])
        marker = {"color": colour, "symbol": symbol, "size": scale * mark["size"]}
        ids = unpack(mark["ids"]) if mark["ids"] else []
        hover = {"hoverinfo": "x+y+text", "text": [f"row {each:,.0f}" for each in ids]}
        return spec | {"mode": "markers", "marker": marker} | hover
    line = {"color": colour, "width": scale * mark.get("width", 1.5 * (kind == "rule"))}
    spec |= {"mode": "lines", "line": line | {"dash": "dash" if mark.get("dashed") else "solid"}}
    if kind in ("area", "shade", "boxes"):
        faint = palette.faded(mark.get("colour", "truth"), 0.16)
        spec |= {"fill": "toself", "fillcolor": colour if kind == "boxes" else faint}
    return spec


def _places(mark: Mark, figure: Part) -> tuple[Any, Any]:
    across, up = figure["x"]["range"], figure["y"]["range"]
    if mark["kind"] == "rule":
        return ([mark["at"]] * 2, up) if mark["upright"] else (across, [mark["at"]] * 2)
    if mark["kind"] == "shade":
        return np.repeat(mark["span"], 2), [*up, *up[::-1]]
    x, y = unpack(mark["x"]), unpack(mark["y"])
    if "x2" not in mark:
        return x, y
    x2, y2, gap = unpack(mark["x2"]), unpack(mark["y2"]), np.full(len(x), np.nan)
    boxed = mark["kind"] == "boxes"
    xs, ys = ([x, x2, x2, x], [y, y, y2, y2]) if boxed else ([x, x2], [y, y2])
    return np.column_stack([*xs, gap]).ravel(), np.column_stack([*ys, gap]).ravel()


def _heatmap(mark: Mark) -> Spec:
    values = unpack(mark["values"]).reshape(-1, mark["columns"])
    low, high = (palette.faded(name, 1) for name in mark["colours"])
    return {
        **{"type": "heatmap", "z": values, "zmin": -mark["limit"], "zmax": mark["limit"]},
        "x": np.linspace(mark["across"][0], mark["across"][1], values.shape[1] + 1),
        "y": np.linspace(mark["up"][0], mark["up"][1], values.shape[0] + 1),
        "colorscale": [[0, low], [0.5, palette.faded("truth", 0.12)], [1, high]],
        **{"hoverongaps": False, "hovertemplate": "%{z:,.4~r}<extra></extra>"},
        "colorbar": {"thickness": 12},
    }
