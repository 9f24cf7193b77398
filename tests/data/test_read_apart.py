"""Reading in a second process."""

from contextlib import closing

import pytest

from data import ReadOptions, TableError
from data.reading import worker

CSV = b"x,y\n1,2\n3,5\n"


@pytest.mark.sweep
def test_a_worker_reads_refuses_and_outlives_a_file_that_takes_too_long(monkeypatch):
    with closing(worker.Worker()) as reader:
        with (
            monkeypatch.context() as patch,
            pytest.raises(TableError, match="too much memory or time"),
        ):
            patch.setattr(worker, "MOST_SECONDS", 0.01)
            reader.read(CSV, "a.csv", ReadOptions())
        with pytest.raises(TableError, match="SPSS"):
            reader.read(b"$FL2", "a.sav", ReadOptions())
        table = reader.read(CSV, "a.csv", ReadOptions(kinds={"x": "category"}))
        assert table.frame.to_dict("list") == {"x": ["1", "3"], "y": [2, 5]}
