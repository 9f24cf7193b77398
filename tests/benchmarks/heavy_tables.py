"""Many large tables at once, beside a bystander: python -m tests.benchmarks.heavy_tables"""

import asyncio
import io
import sys
import time
import zipfile
from collections import Counter

import numpy as np
import pandas as pd
import psutil

from tests.browser import lab
from tests.data.test_read_containers import workbook, zipped

from .student import RunError, Student


def workbooks(count):
    """15 MB each. A different ending keeps the server from reading them only once."""
    with zipfile.ZipFile(io.BytesIO(workbook(a=[["x"]]))) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    values = np.random.RandomState(0).normal(size=(240_000, 7)).round(5).tolist()
    rows = "".join(
        f'<row r="{i}">'
        + "".join(f'<c r="{c}{i}"><v>{v}</v></c>' for c, v in zip("ABCDEFG", row, strict=True))
        + "</row>"
        for i, row in enumerate(values, 1)
    )
    sheet = f"<worksheet><sheetData>{rows}</sheetData></worksheet>"
    content = zipped(parts | {"xl/worksheets/sheet1.xml": sheet})
    return [content + b" " * i for i in range(count)]


def wide_tables(count):
    values = np.random.RandomState(0).normal(size=(60_000, 61)).round(2)
    content = pd.DataFrame(values).add_prefix("x").to_csv(index=False).encode()
    return [content + b"\n" * i for i in range(count)]


async def work(student, content, wide):
    try:
        await student.upload("table", content)
        if wide:
            await student.set("table-features", [f"x{i}" for i in range(60)])
            await student.go("residuals")
    except RunError as error:
        return "refused" if "no room" in str(error) else str(error)
    return "served"


async def crowd(address, pid, files, wide):
    bystander = Student(address, "drag")
    await bystander.open()
    students = [Student(address, "your-data") for _ in files]
    for student in students:
        await student.open()
    await asyncio.sleep(5)  # The server is still loading its libraries.
    began, server, peak, waits = time.monotonic(), psutil.Process(pid), 0, []
    jobs = asyncio.gather(*(work(s, f, wide) for s, f in zip(students, files, strict=True)))

    async def stand_by():
        while not jobs.done():
            waits.append(await bystander.run())
            await asyncio.sleep(0.2)

    standing = asyncio.create_task(stand_by())
    while not jobs.done():
        try:
            peak = max(peak, sum(p.memory_info().rss for p in [server, *server.children()]))
        except psutil.NoSuchProcess:
            continue
        await asyncio.sleep(0.05)
    await standing
    outcomes = ", ".join(f"{n} {what}" for what, n in Counter(jobs.result()).items())
    return f"{outcomes} | {time.monotonic() - began:.0f} | {peak / 2**20:,.0f} | {max(waits):.2f}"


CASES = {
    "30 different workbooks of 15 MB": lambda: (workbooks(30), False),
    "30 copies of one of them": lambda: (workbooks(1) * 30, False),
    "20 different tables of 60,000 × 60, then /residuals": lambda: (wide_tables(20), True),
    "20 copies of one of them": lambda: (wide_tables(1) * 20, True),
}


def main():
    print("| Case | Outcome | Seconds | Peak memory, MB | Bystander's longest wait, s |")
    print("|---|---|---|---|---|")
    for place, (label, case) in enumerate(CASES.items()):
        if str(place) in sys.argv[1:] or not sys.argv[1:]:
            files, wide = case()
            with lab.serving() as (address, server):
                print(f"| {label} | {asyncio.run(crowd(address, server.pid, files, wide))} |")


if __name__ == "__main__":
    main()
