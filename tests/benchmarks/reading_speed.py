"""Time and memory of read_table beside pandas.read_csv: python -m tests.benchmarks.reading_speed"""

import io
import multiprocessing
import threading
import time
import timeit
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import numpy as np
import pandas as pd
import psutil

from data import read_table

SETS = Path(__file__).parents[2] / "data" / "sets"


def sample(rows):
    random = np.random.RandomState(0)
    return pd.DataFrame(
        {
            "date": np.datetime64("2000-01-01") + random.randint(0, 9000, rows).astype("m8[D]"),
            "town": random.choice(["Köln", "Bonn", "Essen", "Bad Honnef"], rows),
            "rooms": random.randint(1, 9, rows),
            "area": random.uniform(20, 300, rows).round(3),
            "change": random.normal(0, 5, rows).round(2),
            "score": random.normal(0, 1, rows).round(6),
            "price": random.uniform(500, 900_000, rows).round(2),
        }
    )


def clean(rows):
    return sample(rows).to_csv(index=False).encode()


def messy(rows):
    """Title, footer, semicolons, decimal commas, euros, day-first dates, gaps, Windows-1252."""
    frame = sample(rows)
    swap = str.maketrans(",.", ".,")
    frame["price"] = [f"{price:,.2f} €".translate(swap) for price in frame["price"]]
    frame.loc[::50, "change"] = np.nan
    table = frame.to_csv(index=False, sep=";", decimal=",", na_rep="n/a", date_format="%d/%m/%Y")
    return f"Flats\n\n{table}\nSource: made up\n".replace("\n", "\r\n").encode("cp1252")


def workbook(rows):
    file = io.BytesIO()
    sample(rows).to_excel(file, index=False)
    return file.getvalue()


def milliseconds(read):
    """Processor time, which other programs disturb less. Both readers use one thread."""
    return 1000 * min(timeit.repeat(read, timer=time.process_time, number=1, repeat=7))


def peak_megabytes(content):
    """How far one reading raises the memory of a fresh process that has its imports done."""
    read_table(messy(50), "warm-up.csv")
    process, done = psutil.Process(), threading.Event()
    sizes = [process.memory_info().rss]

    def watch():
        while not done.wait(0.001):
            sizes.append(process.memory_info().rss)

    watcher = threading.Thread(target=watch)
    watcher.start()
    read_table(content, "table")
    sizes.append(process.memory_info().rss)
    done.set()
    watcher.join()
    return (max(sizes) - sizes[0]) / 2**20


def measure(label, content, *, pandas_reads_it):
    ours = milliseconds(lambda: read_table(content, label))
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        memory = pool.submit(peak_megabytes, content).result()
    beside = "– | –"
    if pandas_reads_it:
        theirs = milliseconds(lambda: pd.read_csv(io.BytesIO(content)))
        beside = f"{theirs:.1f} | {ours / theirs:.1f}"
    print(f"| {label} | {len(content) / 2**20:.2f} | {ours:.1f} | {beside} | {memory:.0f} |")


def main():
    print("| File | MB | ms | pandas, ms | Ratio | Peak memory, MB |\n|---|---|---|---|---|---|")
    for name in ("penguins.csv", "housing.csv"):
        measure(name, (SETS / name).read_bytes(), pandas_reads_it=True)
    for write in (clean, messy, workbook):
        for rows in (20_000, 200_000):
            label = f"{write.__name__}, {rows:,} rows"
            measure(label, write(rows), pandas_reads_it=write is clean)


if __name__ == "__main__":
    main()
