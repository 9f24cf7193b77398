import gc
import io
import json
import os
import weakref
from pathlib import Path

import numpy as np
import openpyxl
import pandas as pd
import pytest
from plotly.graph_objects import Figure

from pages.pictures import ols
from pages.shell import charts
from pages.shell.budget import TABLES
from pages.shell.work import Work
from pages.your_data import fit, store
from tests.pages.visit import APP, BY_PATH, checked, components, numbers, parts, press, visit, words

# By hand: the slope is 8/10 and the line passes through (3, 3).
STUDY = "hours,group,score\n1,a,1\n2,b,3\n3,a,2\n4,b,5\n5,a,4\n"
STUDY_LINE = "ŷ = 0.600 + 0.800x"


def upload(app, content, name="study.csv"):
    content = content if isinstance(content, bytes) else content.encode()
    return checked(app.file_uploader[0].set_value((name, content, "text/csv")).run())


def loaded(content=STUDY, name="study.csv"):
    return upload(visit("your-data"), content, name)


def change(app, key, value):
    return checked(app.get_by_key(key).set_value(value).run())


def choose(app, target, *features):
    return change(change(app, "table-target", target), "table-features", list(features))


def go(app, path):
    return checked(
        app.switch_page(str((BY_PATH[path].folder / "page.py").relative_to(APP.parent))).run()
    )


def move_the_line(app):
    app.session_state["fold-Type the line"] = True
    return change(go(app, "drag"), "typed-w", 0.25)


def override(app, key, value):
    for label in ("Change how it is read", "Read the refused file differently"):
        app.session_state[f"fold-{label}"] = True
    checked(app.run()).get_by_key(key).set_value(value)
    return checked(app.run())


def sidebar(app):
    return app.sidebar.markdown[0].value.replace("\\", "")


def is_simulated(app):
    return "data" not in app.query_params


@pytest.mark.parametrize("view", ["upload", "paste", "type", "bundled"])
def test_opening_the_page_changes_nothing_and_draws_nothing(view):
    app = visit("your-data", view=view, b=4, w=1)
    assert is_simulated(app)
    assert (app.query_params["b"], app.query_params["w"]) == ("4", "1")
    assert not parts(app, "figure")
    assert len(components(app, "typed")) == (view == "type")


def test_an_upload_is_fitted_and_becomes_the_data_of_other_lessons():
    app = loaded()
    assert numbers(app)["Fitted line"] == STUDY_LINE
    assert numbers(app)["R²"] == "0.640"
    assert "study.csv, 5 rows" in sidebar(app)
    assert app.query_params == {"data": "upload"}
    assert "study.csv, 5 rows" in sidebar(go(app, "drag"))


def test_coming_back_shows_the_same_choices_and_keeps_the_line_without_reading_again(monkeypatch):
    app = choose(loaded(), "hours", "score", "group")
    before = numbers(app)
    monkeypatch.delattr(store, "read")
    move_the_line(app)
    go(app, "your-data")
    assert app.multiselect[0].value == ["score", "group"]
    assert "Its baseline is “a”" in words(app)
    assert numbers(app) == before
    assert app.query_params["w"] == "0.25"


def test_an_override_that_changes_no_number_keeps_the_line():
    app = go(move_the_line(loaded()), "your-data")
    assert override(app, "table-separator", "Commas").query_params["w"] == "0.25"


def test_back_to_simulated_data_lasts_until_the_student_asks_for_the_table():
    app = press(loaded(), "Back to simulated data")
    assert is_simulated(go(go(app, "drag"), "your-data"))
    assert "study.csv" in sidebar(press(app, "Use this data in every lesson"))


def test_reset_forgets_the_table_and_frees_it():
    app = loaded()
    frame = weakref.ref(app.session_state["desk"].choice.table.frame)
    checked(press(app, "Reset everything").run())
    assert "study" not in words(app)
    assert is_simulated(app)
    gc.collect()
    assert frame() is None


# As the first version to keep tables stored it. The content is STUDY with a sixth row, "6,a,40".
STORED = {
    "name": "study.csv",
    "content": "aG91cnMsZ3JvdXAsc2NvcmUKMSxhLDEKMixiLDMKMyxhLDIKNCxiLDUKNSxhLDQKNixhLDQwCg==",
    "options": {
        **dict.fromkeys(["separator", "decimal", "header_row", "encoding", "sheet", "day_first"]),
        **{"answers": [], "kinds": {}, "keep_columns": {"group": False}, "keep_rows": [[7, False]]},
    },
    "target": "hours",
    "features": ["score"],
}


def test_a_stored_table_comes_back_on_any_page_and_a_damaged_one_is_ignored():
    def opened(record):
        work = Work(tab={"table": record}, arrived=True)
        return visit("drag", {"work": work}, data="upload")

    data = opened(STORED).session_state["upload"]
    assert (data.y.tolist(), data.x.tolist()) == ([1, 2, 3, 4, 5], [1, 3, 2, 5, 4])
    for damage in ({"content": 7}, {"options": 3}, {"features": None}):
        assert is_simulated(opened(STORED | damage))


def test_a_table_is_freed_with_its_session():
    app = loaded()
    kept = [weakref.ref(app.session_state[key]) for key in ("desk", "upload")]
    del app
    visit("drag")
    gc.collect()
    assert [each() for each in kept] == [None, None]


def test_a_second_visitor_with_the_same_link_is_told_that_the_table_does_not_travel():
    first = loaded()
    second = visit("your-data", **first.query_params)
    assert "does not travel with a link" in words(second)
    assert "study" not in words(second)
    assert is_simulated(second)


@pytest.mark.parametrize("content", [b"", b"just words", b"PK\x03\x04broken", bytes(range(256))])
def test_a_refused_file_leaves_the_loaded_table_in_place(content):
    app = upload(loaded(), content, "bad.csv")
    assert "bad.csv was not loaded." in words(app)
    assert numbers(app)["Fitted line"] == STUDY_LINE
    assert "study.csv" in sidebar(app)
    assert not press(app, "Dismiss").error


@pytest.mark.parametrize("content", ["score\n1\n3\n2\n", "x,y\n1,2\n"])
def test_a_file_that_cannot_be_fitted_leaves_the_loaded_table_unless_it_is_wanted(content):
    app = upload(loaded(), content, "bad.csv")
    assert "bad.csv was not loaded." in words(app)
    assert numbers(app)["Fitted line"] == STUDY_LINE
    assert "from “bad.csv”" in words(press(app, "Open it anyway, to correct it"))


def test_codes_are_made_a_category_from_the_hint():
    app = loaded("region,y\n1,10\n2,30\n3,11\n1,12\n2,31\n3,9\n")
    assert numbers(app)["R²"] == "0.002"
    assert numbers(press(app, "Make it a category"))["R²"] == "0.992"  # 1 − 4.5 / 538.8


def test_a_full_server_refuses_a_newcomer_but_not_a_copy_of_a_file_that_it_holds(monkeypatch):
    first = loaded()
    monkeypatch.setattr(TABLES, "megabytes", 0)
    assert "The server has no room for it" in words(loaded(STUDY + "6,a,9\n"))
    assert loaded().session_state["upload"] is first.session_state["upload"]


def test_a_wrong_override_can_be_taken_back():
    app = override(loaded(), "table-separator", "Semicolons")
    assert app.error
    assert not override(app, "table-separator", "Automatic").error
    assert numbers(app)["Fitted line"] == STUDY_LINE


def test_the_header_row_and_the_encoding_can_be_overridden():
    app = loaded("2019,2020\n1,1\n2,3\n3,2\n4,5\n5,4\n")
    assert "Rows used: 6." in words(override(app, "table-header", 0))
    assert numbers(override(app, "table-header", 1))["Fitted line"] == STUDY_LINE
    upload(app, STUDY.replace("hours", "durée"))
    override(app, "table-encoding", "Western European (Windows-1252)")
    assert app.multiselect[0].value == ["durÃ©e"]


def test_a_doubt_is_asked_before_fitting_but_only_about_a_chosen_column():
    app = loaded("hours\tcost\tscore\n1\t2,500\t1\n2\t6,500\t3\n3\t4,500\t2\n")
    assert "Fitted line" in numbers(choose(app, "score", "hours"))
    assert not app.warning
    assert not numbers(choose(app, "cost", "score"))
    assert "thousands or decimals?" in app.warning[0].value.replace("\\", "")
    assert app.session_state["upload"].target.name == "score"
    checked(app.button(key="answer-0").click().run())
    assert numbers(app)["Fitted line"] == "ŷ = 500.0 + 2,000x"
    assert app.session_state["upload"].target.name == "cost"


def test_rows_with_gaps_are_counted():
    app = loaded(STUDY + "6,a,\n,b,7\n")
    assert numbers(app)["Fitted line"] == STUDY_LINE
    assert "Left out: 2 rows with no value for hours (1) and score (1)." in words(app)


@pytest.mark.parametrize(
    ("content", "sentence"),
    [
        ("score\n1\n3\n2\n", "only one usable column"),
        ("day,kind\n2020-01-13,a\n2020-01-14,b\n2020-01-15,a\n", "No column holds numbers"),
        ("x,y\n1,2\n", "Fewer than 2 rows"),
        ("x,y\n1,2\n2,5\n", "no standard errors"),
        ("x,y\n1,2\n1,5\n1,4\n", "not unique"),
        ("x,y\n1,2\n1,2\n1,2\n", "R² is undefined"),
        ("x,y\n1e200,2\n3e200,5\n2e200,4\n", "Use other units"),
    ],
)
def test_a_table_that_cannot_be_fitted_well_says_why(content, sentence):
    assert sentence in words(loaded(content))


def test_choosing_the_feature_as_the_target_swaps_them_and_no_feature_is_explained():
    app = change(loaded(), "table-target", "hours")
    assert app.multiselect[0].value == ["score"]
    assert "Choose at least one feature." in words(change(app, "table-features", []))


@pytest.mark.sweep
def test_a_sheet_can_be_chosen():
    book, saved = openpyxl.Workbook(), io.BytesIO()
    for sheet, slope in ((book.active, 2), (book.create_sheet("steep"), 7)):
        for row in [("x", "y"), *((x, slope * x + 1) for x in (1, 2, 4))]:
            sheet.append(row)
    book.save(saved)
    app = loaded(saved.getvalue(), "book.xlsx")
    assert numbers(app)["Fitted line"] == "ŷ = 1.000 + 2.000x"
    assert numbers(change(app, "table-sheet", "steep"))["Fitted line"] == "ŷ = 1.000 + 7.000x"


def test_pasted_cells_are_fitted_and_are_still_in_their_box_after_another_view():
    app, cells = visit("your-data", view="paste"), STUDY.replace(",", "\t")
    app.text_area[0].set_value(cells)
    assert numbers(press(app, "Read the cells"))["Fitted line"] == STUDY_LINE
    assert change(change(app, "view", "upload"), "view", "paste").text_area[0].value == cells


def test_a_bundled_set_has_its_credit_and_travels_in_the_link():
    app = change(visit("your-data", view="bundled"), "bundled", "engel")
    assert numbers(app)["Fitted line"] == "ŷ = 147.5 + 0.485x"  # Koenker and Bassett (1982)
    assert "Koenker and Bassett" in words(app)
    choose(change(app, "bundled", "penguins"), "body_mass_g", "flipper_length_mm", "species")
    copy = visit("your-data", **app.query_params, w=3)
    assert numbers(copy) == numbers(app)
    assert copy.multiselect[0].value == app.multiselect[0].value
    assert copy.query_params["w"] == "3"
    assert is_simulated(checked(press(copy, "Back to simulated data").run()))


def test_a_row_has_one_number_in_the_preview_and_in_the_reading_of_residuals():
    lines = [f"{x},{900 if x == 6 else 2 * x + x % 3}" for x in range(12)]
    app = loaded("\n".join(["A title", "", "hours,score", *lines]))
    assert "Row 10 lies far outside" in words(app)  # Three lines, then x = 0 to 6.
    (shown,) = components(app, "preview")
    assert {row["number"]: row["cells"] for row in shown["rows"]}[4] == ["0", "0"]


def test_plotly_accepts_the_fit_with_a_row_number_for_each_point():
    data = loaded("x,y\n1,1\n2,\n3,2\n4,5\n").session_state["upload"]
    points, line = Figure(charts.translated(fit.picture(data).parts[0])).data
    assert (points.x.tolist(), points.customdata.tolist()) == ([1, 3, 4], [2, 4, 5])
    assert line.y == pytest.approx(np.polyval(np.polyfit([1, 3, 4], [1, 2, 5], 1), line.x))


def test_downloads_keep_the_students_names_apart_from_ours():
    app = loaded("bias,predicted,residual\n1,4,1\n2,1,3\n9,,9\n3,5,2\n4,2,5\n5,9,4\n")
    choice = choose(app, "residual", "bias", "predicted").session_state["desk"].choice
    data = app.session_state["upload"]
    rows = pd.DataFrame(fit.predictions(choice, data))
    assert list(rows) == ["row", "bias", "predicted", "residual", "fit predicted", "fit residual"]
    assert rows["row"].tolist() == [2, 3, 5, 6, 7]  # As in a spreadsheet, below the header.
    X, y = np.array([[1, 1, 4], [1, 2, 1], [1, 3, 5], [1, 4, 2], [1, 5, 9]]), [1, 3, 2, 5, 4]
    theta = np.linalg.lstsq(X, y)[0]
    assert rows["fit residual"].tolist() == pytest.approx(y - X @ theta)
    weights = ols.columns(data)
    assert weights["term"] == ["bias (intercept)", "bias", "predicted"]
    assert weights["estimate"] == pytest.approx(theta)


@pytest.mark.sweep
def test_a_large_table_is_drawn_as_a_sample_and_all_its_residuals_are_read():
    app = loaded("x,y\n" + "".join(f"{x % 200},{(x % 200) ** 2}\n" for x in range(40_000)))
    assert "A sample of 700 is drawn; every number uses all 40,000 rows." in words(app)
    assert "Curved" in words(app)


@pytest.mark.sweep
def test_public_files_give_their_known_fits():
    if not os.environ.get("REFERENCE_DATA"):
        pytest.skip("REFERENCE_DATA is not set, so the public files cannot be found")
    folder = Path(os.environ["REFERENCE_DATA"]) / "real-files"
    app = visit("your-data")
    for case in json.loads((folder / "expected.json").read_text(encoding="utf-8")):
        upload(app, (folder / case["file"]).read_bytes(), case["file"])
        choose(app, case["target"], case["feature"])
        if "must_point_out" in case:
            assert case["must_point_out"] in app.warning[0].value
            checked(app.button(key="answer-0").click().run())
        data = app.session_state["upload"]
        assert f"Rows used: {case['rows_used']:,}." in words(app), case["file"]
        assert data.title == case["file"]
        assert data.theta == pytest.approx([case["intercept"], case["slope"]], rel=1e-8)
