"""What a student does on each page: how they arrive, and the controls that they keep changing."""

import random

from . import tables
from .student import Student
from .sweep import sweep

BASELINE = "baseline"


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


async def drag(student):
    """Drops both ends of the line at new heights."""
    scene = student.control("lab-stage").data["picture"]["parts"][0]["scene"]
    left, right = scene["grips"]
    first, second = (student.random.uniform(*scene["reach"]) for _ in range(2))
    weight = (second - first) / (right - left)
    return await student.send("stage", b=first - weight * left, w=weight)


# /learn, /practice and a class run in the browser, and have benchmarks of their own.
ACTIONS = {
    BASELINE: [change("Bias"), change("Weight")],
    "home": [change("view")],
    "simulate": [sweep("weight"), sweep("noise"), sweep("n", 500)],
    "drag": [drag],
    "matrix": [sweep("plane_b"), sweep("plane_w1"), sweep("plane_w2")],
    "normal-equation": [change("part"), sweep("n", 500)],
    "descent": [sweep("rate"), sweep("steps", 1000)],
    "likelihood": [drag, sweep("sigma")],
    "features": [sweep("degree")],
    "housing": [change("housing")],
    "residuals": [change("shape"), change("kind")],
    "inference": [sweep("noise"), sweep("n", 500)],
    "your-data": [change("table-target", ["price", "area", "age", "distance"])],
}
PAGES = [page for page in ACTIONS if page != BASELINE]
# Where every action is a sweep.
SWEEPING = ["simulate", "matrix", "descent", "features", "inference"]


def path(page):
    return "" if page in ("home", BASELINE) else page


class Regular(Student):
    """A student who stays on one page, with a seed and noise of their own."""

    def __init__(self, address, page, number):
        noise = round(random.Random(number).uniform(0.5, 3), 1)
        own = {"seed": 1000 + number, "noise": noise}
        super().__init__(address, path(page), {} if page == BASELINE else own, number)
        self.page, self.number = page, number

    async def arrive(self):
        await self.open()
        if self.page == "your-data":
            await self.upload("own.csv", tables.csv(200, self.number))

    async def act(self):
        return await self.random.choice(ACTIONS[self.page])(self)
