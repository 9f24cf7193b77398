"""The data sets that come with the app. SOURCES.md credits them."""

from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

lazy import pandas as pd


@dataclass(frozen=True)
class Source:
    """A bundled table, the model it opens with, and the unit of each column ("" for none)."""

    title: str
    row: str
    target: str
    features: tuple[str, ...]
    units: dict[str, str]
    credit: str
    dates: list[str] = field(default_factory=list)
    time: str = ""  # The column that orders the rows, if they are a series.


SOURCES = {
    "housing": Source(
        "California housing",
        "district",
        "median_house_value",
        ("population", "median_income", "housing_median_age"),
        {
            "population": "people",
            "median_income": "$10,000",
            "housing_median_age": "years",
            "households": "households",
            "total_rooms": "rooms",
            "total_bedrooms": "bedrooms",
            "longitude": "degrees",
            "latitude": "degrees",
            "ocean_proximity": "",
            "median_house_value": "$",
        },
        "Pace and Barry (1997), from the 1990 US census; as prepared by Aurélien Géron",
    ),
    "penguins": Source(
        "Palmer penguins",
        "penguin",
        "body_mass_g",
        ("flipper_length_mm",),
        {"species": "", "island": "", "sex": "", "year": "", "body_mass_g": "g"}
        | dict.fromkeys(["bill_length_mm", "bill_depth_mm", "flipper_length_mm"], "mm"),
        "Horst, Hill and Gorman (2020); Palmer Station LTER",
    ),
    "co2": Source(
        "Mauna Loa CO₂",
        "week",
        "co2",
        ("date",),
        {"date": "", "co2": "ppm"},
        "Keeling and Whorf (2004)",
        dates=["date"],
        time="date",
    ),
    "engel": Source(
        "Engel's food spending",
        "household",
        "foodexp",
        ("income",),
        {"income": "francs", "foodexp": "francs"},
        "Engel's Belgian households of 1857, from Koenker and Bassett (1982)",
    ),
    "longley": Source(
        "Longley's economy",
        "year",
        "TOTEMP",
        ("GNPDEFL", "GNP", "UNEMP", "ARMED", "POP", "YEAR"),
        dict.fromkeys(["TOTEMP", "GNPDEFL", "GNP", "UNEMP", "ARMED", "POP", "YEAR"], ""),
        "Longley (1967)",
        time="YEAR",
    ),
    "anscombe": Source(
        "Anscombe's quartet",
        "point",
        "y1",
        ("x1",),
        {f"{axis}{part}": "" for axis in "xy" for part in "1234"},
        "Anscombe (1973)",
    ),
}

ALL_COLUMNS = tuple(column for source in SOURCES.values() for column in source.units)
HOUSING_FEATURES = tuple(
    column for column in SOURCES["housing"].units if column != SOURCES["housing"].target
)


@cache
def load(name: str) -> pd.DataFrame:
    """The whole table. It is shared between students: never change it."""
    path = Path(__file__).parent / "sets" / f"{name}.csv"
    return pd.read_csv(path, parse_dates=SOURCES[name].dates)
