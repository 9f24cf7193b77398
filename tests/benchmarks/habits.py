"""What a student does on each page: how they arrive, and the controls that they keep changing."""

import random

from . import tables
from .student import Student

BASELINE = "baseline"
SIZES = ["20", "30", "50", "100", "200", "500"]


def change(name, among=None):
    """An action that moves a control to a value other than its present one."""

    async def act(student):
        control, now = student.control(name), student.value(name)
        proto, pick = control.proto, student.random.choice
        if control.kind == "checkbox":
            return await student.set(name, not now)
        if control.kind == "button_group" and proto.click_mode == proto.MULTI_SELECT:
            flipped = pick([each for each in control.options if [each] != now])
            return await student.set(name, sorted(set(now) ^ {flipped}))
        if control.kind == "slider":
            steps = round((proto.max - proto.min) / proto.step)
            options = [round(proto.min + step * proto.step, 9) for step in range(steps + 1)]
        else:
            options = among or control.options
        values = options if control.kind == "selectbox" else [[each] for each in options]
        return await student.set(name, pick([each for each in values if each != now]))

    return act


def press(name):
    return lambda student: student.press(name)


def drag(script):
    """An action that drops both ends of the line at new heights."""

    async def act(student):
        scene = student.control(f"lab-{script}").data
        left, right = scene["grips"]
        first, second = (student.random.uniform(*scene["reach"]) for _ in range(2))
        weight = (second - first) / (right - left)
        return await student.send(script, line={"bias": first - weight * left, "weight": weight})

    return act


async def tilt(student):
    sliders = student.control("lab-plane").data["parameters"]
    theta = [student.random.uniform(*each["range"]) for each in sliders]
    return await student.send("plane", theta=theta)


# The home page and the lobby of a round have no other control that reaches the server.
ACTIONS = {
    BASELINE: [change("Bias"), change("Weight")],
    "home": [change("view")],
    "simulate": [change("weight"), change("noise"), change("n", SIZES)],
    "drag": [drag("drag")],
    "matrix": [tilt],
    "normal-equation": [change("part"), change("n", SIZES)],
    "descent": [change("rate"), change("steps", ["50", "100", "200", "500", "1,000"])],
    "likelihood": [drag("likelihood")],
    "features": [change("degree"), change("ridge")],
    "housing": [change("housing")],
    "residuals": [change("shape"), change("kind")],
    "inference": [change("noise"), change("n", SIZES)],
    "your-data": [change("table-target", ["price", "area", "age", "distance"])],
    "practice": [press("new-set")],
    "class": [change("round-choice")],
}
PAGES = [page for page in ACTIONS if page != BASELINE]


def path(page):
    return "" if page in ("home", BASELINE) else page


async def identify(student):
    """What /class asks of a browser before it shows a round."""
    token = f"{student.random.getrandbits(128):032x}"
    return await student.send("round-keeper", token=token, remembers=True)


class Regular(Student):
    """A student who stays on one page, with a seed, noise and exercise set of their own."""

    def __init__(self, address, page, number):
        noise = round(random.Random(number).uniform(0.5, 3), 1)
        own = {"seed": 1000 + number, "noise": noise, "set": 1 + 500 * number % 999_000}
        super().__init__(address, path(page), {} if page == BASELINE else own, number)
        self.page, self.number = page, number

    async def arrive(self):
        await self.open()
        if self.page == "your-data":
            await self.upload("own.csv", tables.csv(200, self.number))
        elif self.page == "class":
            await identify(self)

    async def act(self):
        return await self.random.choice(ACTIONS[self.page])(self)
