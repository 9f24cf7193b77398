"""A student's work outlasts a reload, a dropped connection, a lost session and a restart."""

import json
import re
from pathlib import Path

import numpy as np
import pytest
from playwright.sync_api import expect

from tests.browser import lab
from tests.browser.lab import drag, handle, live, settle

NO_SESSION_IS_KEPT = "--server.disconnectedSessionTTL=0"
SAMPLE = Path(__file__).parent / "samples" / "work-version-1.json"
# By hand: the slope is 8/10, and the line passes through (3, 3).
TABLE, LINE = b"hours,score\n1,1\n2,3\n3,2\n4,5\n5,4\n", "ŷ = 0.600 + 0.800x"
TABLE += b"\n" * 30_000  # A small table is kept as text, and needs no file.
IN_VAULT = """(act) => new Promise((done) => {
    const opening = indexedDB.open("regression-lab", 1);
    opening.onupgradeneeded = () =>
        opening.result.createObjectStore("files").createIndex("used", "used");
    opening.onsuccess = () => {
        const store = opening.result.transaction("files", "readwrite").objectStore("files");
        const request = eval(act)(store);
        request.transaction.oncomplete = () => done(request.result);
        opening.result.close();
    };
})"""


@pytest.fixture(scope="module")
def server():
    with lab.serving(NO_SESSION_IS_KEPT) as (address, _):
        yield address


def press(page, label, role="button"):
    page.get_by_role(role, name=label).first.click()
    settle(page)


def upload(page, content=TABLE):
    sent = {"name": "study.csv", "mimeType": "text/csv", "buffer": content}
    page.locator("input[type=file]").set_input_files(sent)
    expect(page).to_have_url(re.compile("data=upload"), timeout=60_000)
    settle(page)
    return page


def shows(page, text, **options):
    expect(page.get_by_test_id("stApp")).to_contain_text(text, **options)


def reload(page):
    page.reload()
    settle(page)


def new_tab(page, address):
    tab = page.context.new_page()
    tab.goto(address)
    settle(tab)
    return tab


def stored_files(page):
    whole = f"async (act) => (await ({IN_VAULT})(act)).map((f) => [...new Uint8Array(f.content)])"
    return [bytes(each) for each in page.evaluate(whole, "(store) => store.getAll()")]


def go_offline(page, relay):
    relay.cut()
    page.wait_for_selector(
        "[data-test-connection-state]:not([data-test-connection-state=CONNECTED])"
    )


def come_back(page):
    page.wait_for_selector("[data-test-connection-state=CONNECTED]")
    settle(page)


def test_edited_points_outlast_a_lost_session_and_a_reload(open_page, relay):
    page = open_page(lab.insecure(relay.address) + "/drag?view=points&n=20")
    press(page, "Add an outlier")
    # After a run of the whole app, Streamlit asks for none on reconnecting.
    press(page, "Simulate data", "link")
    go_offline(page, relay)
    notice = "app => getComputedStyle(app, '::after').content"
    assert "No connection" in page.get_by_test_id("stApp").evaluate(notice)
    relay.restore()
    come_back(page)
    press(page, "Many samples", "radio")
    expect(page).to_have_url(re.compile("view=samples"))
    page.go_back()
    settle(page)
    page.go_back()
    shows(page, "21 points")
    reload(page)
    shows(page, "21 points")


def test_practice_outlasts_a_lost_session_and_a_reload_but_not_a_reset(open_page, relay):
    page = open_page(relay.address + "/practice")
    page.get_by_role("textbox", name="RMSE").fill("4.96")  # √((49 + 9 + 36 + 25 + 4) / 5)
    press(page, "Answer")
    press(page, "New set")
    go_offline(page, relay)
    relay.restore()
    come_back(page)
    page.get_by_test_id("stSidebar").get_by_text("Present").click()
    expect(page).to_have_url(re.compile("present=true.*set=2"))
    page.goto(relay.address + "/practice")
    shows(page, "Now work out the MAE")
    press(page, "Reset everything")
    shows(page, "Work out its RMSE")


def test_a_line_dragged_while_offline_is_kept(open_page, relay):
    page = open_page(relay.address + "/drag")
    go_offline(page, relay)
    page.wait_for_timeout(5000)  # By now Streamlit would have covered the page with a dialog.
    drag(page, handle(page, "Left end"), 0, 40, release=False)
    page.mouse.up()
    bias = live(page, "bias")
    assert bias != 6
    relay.restore()
    expect(page).to_have_url(re.compile("b="))
    reload(page)
    assert live(page, "bias") == bias


def test_a_table_and_its_line_outlast_a_restart(open_page):
    port = lab.free_port()
    with lab.serving(port=port) as (address, _):
        page = upload(open_page(lab.insecure(address) + "/your-data"))
        press(page, "Drag a line", "link")
        drag(page, handle(page, "Left end"), 0, 35)
        before = page.url, live(page, "rmse")
    with lab.serving(port=port):
        come_back(page)
        shows(page, "study.csv, 5 rows")
        assert (page.url, live(page, "rmse")) == before
        reload(page)
        press(page, "Squares", "radio")
        assert live(page, "rmse") == before[1]
        press(page, "Your data", "link")
        shows(page, LINE)


def test_a_table_of_nearly_25_mb_comes_back(open_page):
    x = np.arange(24_000)
    rows = "".join(f"{'n' * 1000},{each},{2 + 3 * each}\n" for each in x)
    page = upload(open_page("/your-data"), f"note,x,y\n{rows}".encode())
    reload(page)
    shows(page, "ŷ = 2.000 + 3.000x", timeout=60_000)
    assert "data=upload" in page.url


def test_the_next_person_finds_no_table_and_the_disk_holds_it_only_sealed(open_page):
    page = upload(open_page("/your-data"))
    other = new_tab(page, page.url)
    page.close()
    shows(other, "does not travel with a link")
    assert "study" not in other.content() + other.evaluate("JSON.stringify(localStorage)")
    (sealed,) = stored_files(other)
    assert len(sealed) == len(TABLE)
    assert b"hours" not in sealed

    other.clock.set_system_time(other.evaluate("Date.now() / 1000") + 8 * 24 * 3600)
    reload(other)
    lab.until(lambda: not stored_files(other), "the old file to be deleted", 10)


def test_a_duplicated_tab_and_its_original_each_keep_the_table(open_page):
    page = upload(open_page("/your-data"))
    with page.expect_popup() as opened:
        page.evaluate("open(location.href)")
    shows(opened.value, LINE)
    press(opened.value, "Reset everything")
    for _ in range(2):
        reload(page)
        shows(page, LINE)
    assert len(stored_files(page)) == 1


def test_two_tabs_keep_each_others_answers(open_page, server):
    first = open_page("/practice")
    second = new_tab(first, server + "/practice?set=2")
    for tab, answer in ((first, "4.96"), (second, "1000")):
        tab.get_by_role("textbox", name="RMSE").fill(answer)
        press(tab, "Answer")
    reload(first)
    shows(first, "Now work out the MAE")


def test_reset_clears_all_work_but_not_a_classes_token(open_page):
    page = upload(open_page("/your-data"))
    page.evaluate("localStorage['regression-lab:course'] = localStorage['class-token'] = 'x'")
    press(page, "Reset everything")
    expect(page.get_by_text(LINE)).to_be_hidden()
    kept = page.evaluate("JSON.stringify([localStorage, sessionStorage])")
    assert "class-token" in kept
    assert not re.search("course|study", kept)
    assert not stored_files(page)
    reload(page)
    expect(page.get_by_text(LINE)).to_be_hidden()


def test_storage_that_is_full_is_said(open_page):
    page = open_page("/drag?view=points")
    page.evaluate(
        """(kept) => { for (let size = 2 ** 23; size; size >>= 1)
        try { kept.filler = (kept.filler ?? "") + "x".repeat(size); } catch {} }""",
        page.evaluate_handle("sessionStorage"),
    )
    press(page, "Add an outlier")
    expect(page.get_by_role("alert")).to_contain_text("storage is full")


def test_storage_that_is_off_is_said_and_work_still_outlasts_a_session(open_page, relay):
    page = open_page(relay.address + "/your-data")
    page.add_init_script("""for (const name of ["localStorage", "sessionStorage", "indexedDB"])
        Object.defineProperty(window, name, {
            get() { throw new DOMException("", "SecurityError"); },
        });""")
    reload(page)
    expect(page.get_by_text("storage is off")).to_be_hidden()
    upload(page)
    expect(page.get_by_text("storage is off")).to_be_visible()
    go_offline(page, relay)
    relay.restore()
    come_back(page)
    press(page, "Drag a line", "link")
    shows(page, "study.csv, 5 rows")


def put_in_storage(page, sample):
    for key, record in sample["sessionStorage"].items():
        page.evaluate("([k, v]) => sessionStorage.setItem(k, v)", [key, json.dumps(record)])
    for key, content in sample.get("indexedDB", []):
        entry = (
            f"{{content: new Uint8Array({list(bytes.fromhex(content))}).buffer, used: Date.now()}}"
        )
        page.evaluate(IN_VAULT, f"(store) => store.put({entry}, {json.dumps(key)})")


def test_work_stored_in_version_1_is_still_read(open_page, server):
    page = open_page("/simulate")
    put_in_storage(page, json.loads(SAMPLE.read_text(encoding="utf-8")))
    page.goto(server + "/drag?data=upload")
    shows(page, "study.csv")
    shows(page, "edited these points")
    shows(page, "6 rows")


def add_outlier_over(record, page):
    put_in_storage(page, {"sessionStorage": {"regression-lab:tab": record}})
    reload(page)
    press(page, "Add an outlier")
    shows(page, "101 points")
    return json.loads(page.evaluate("sessionStorage['regression-lab:tab']"))


def test_a_newer_versions_work_is_left_alone(open_page):
    page, newer = open_page("/drag?view=points"), {"version": 2, "work": {"edits": 7}}
    assert add_outlier_over(newer, page) == newer
    expect(page.get_by_role("alert")).to_contain_text("A newer Regression Lab")


def test_damaged_work_is_ignored(open_page):
    damaged = {"version": 1, "work": 7, "files": {"table": None}}
    assert "edits" in add_outlier_over(damaged, open_page("/drag?view=points"))["work"]


def test_a_first_visit_is_one_run_and_later_runs_do_not_carry_the_work(open_page):
    page, sent, received = open_page("/drag?view=points"), [], []

    def watch(socket):
        socket.on("framesent", lambda frame: sent.append(frame))
        socket.on("framereceived", lambda frame: received.append(frame))

    page.on("websocket", watch)
    reload(page)
    assert len(sent) == 1
    press(page, "Add an outlier")
    assert any(b'edits\\"' in frame for frame in received)
    reload(page)
    sent.clear()
    received.clear()
    page.get_by_text("The maths").click()
    settle(page)
    assert len(sent) == 1
    assert not any(b'edits\\"' in frame for frame in sent + received)
