"""Finds the Streamlit controls on a page in Chromium, and changes each as a student would."""

from functools import partial

VIEW = "View"
# These swap the data or leave the page, so that the controls after them would go untimed.
LEFT_ALONE = ("Challenge", "Start a round", "Back to", "Data that comes with the app")


def toggle(page, control):
    control.locator("label").first.click()


def choose(page, control):
    control.locator("button[data-variant]:not([data-selected])").last.click()


def pick(page, control, name=None):
    """Take the named option from a menu, or else the first that is not taken."""
    control.get_by_role("button", name="Open").click()
    free = page.locator("[role=option]:not([aria-selected=true])").filter(has_not_text="Select all")
    (page.get_by_role("option", name=name, exact=True) if name else free).first.click()


def add(page, control):
    pick(page, control)
    control.get_by_role("combobox").blur()


def add_or_remove(page, control):
    removers = control.get_by_test_id("stMultiSelectTagsContainer").get_by_role("button")
    if removers.count() > 1:
        removers.last.click()
    else:
        add(page, control)


def step(page, control):
    box = control.locator("input")
    if box.input_value():
        box.press("ArrowDown" if box.input_value() == box.get_attribute("max") else "ArrowUp")
    else:
        box.fill("1")
        box.press("Enter")


def slide(page, control):
    box = control.bounding_box()
    share = 0.3 if control.evaluate("input => input.value / input.max") > 0.55 else 0.7
    control.click(position={"x": share * box["width"], "y": box["height"] / 2})


def press(page, control):
    control.get_by_role("button").first.click()


def unfold(page, control):
    control.locator("summary").first.click()


# Folds come last, so that what they hold is found on the next look.
KINDS = {
    "stMultiSelect": add_or_remove,
    "slider": slide,
    "stCheckbox": toggle,
    "stButtonGroup": choose,
    "stSelectbox": pick,
    "stNumberInput": step,
    "stButton": press,
    "stFormSubmitButton": press,
    "stExpander": unfold,
}
SELECTORS = {kind: f"[data-testid={kind}]" for kind in KINDS} | {
    "slider": ".st-key-panel [type=range]"
}
LIST = """(main, kinds) => Object.entries(kinds).flatMap(([kind, selector]) =>
    [...main.querySelectorAll(selector)].flatMap((control, place) => {
        const name = control.ariaLabel ?? control.querySelector("p")?.textContent;
        const off = control.querySelector(":scope > button:disabled, input:disabled");
        const open = kind === "stExpander" && control.querySelector("details").open;
        const waits = control.closest("[data-testid=stForm]") && kind !== "stFormSubmitButton";
        return name && !off && !open && !waits && control.checkVisibility()
            ? [[kind, place, name]] : [];
    }))"""


def on_screen(page):
    """(name, kind, locator) for each control whose change would now ask for a run."""
    main = page.get_by_test_id("stMain")
    return [
        (name, kind, main.locator(SELECTORS[kind]).nth(place))
        for kind, place, name in main.evaluate(LIST, SELECTORS)
        if name != VIEW and not name.startswith(LEFT_ALONE)
    ]


def changes(page, kind, control):
    """The gestures that try a control. A menu is put back, as it may have swapped the data."""
    there = partial(KINDS[kind], page, control)
    if kind != "stSelectbox":
        return [there]
    return [there, partial(pick, page, control, control.get_by_role("combobox").input_value())]


def views(page):
    return page.get_by_role("radiogroup", name=VIEW, exact=True).get_by_role("radio").all()
