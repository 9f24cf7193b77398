import numpy as np

from tests.pages.visit import checked, components, table, visit, words


def current(columns):
    app = visit("class", {"upload": table(columns)}, data="upload")
    return checked(app.radio[1].set_value("Current data").run())


def round_of(app):
    (button,) = [each for each in components(app, "start") if each["label"] == "Start a round"]
    return button["body"]


def test_an_upload_is_announced_and_only_two_columns_are_shared():
    x = np.arange(3000.0)
    app = current({"dose": x, "patient id": x**2, "pulse": x % 7})
    assert "shown to the class: dose and pulse, in a random 2,000 of 3,000 rows" in words(app)
    shared = round_of(app)["round"]
    assert (shared["names"], len(shared["x"])) == (["dose", "pulse"], 2000)
    assert shared["y"] == [each % 7 for each in shared["x"]]
    assert "patient" not in str(shared)


def test_data_with_one_x_cannot_start_a_round():
    app = current({"dose": np.ones(5), "pulse": np.arange(5.0)})
    assert "no line is best" in words(app)
    assert round_of(app) is None
