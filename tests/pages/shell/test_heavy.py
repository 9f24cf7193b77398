"""The queue for heavy jobs, and the memory that tables share."""

import asyncio
import threading
import time

import pytest

from pages.shell import heavy, uploads
from pages.shell.budget import MEGABYTE, Budget, Full


class Owner:
    pass


def test_a_newcomer_is_refused_until_room_is_freed():
    budget, first, second = Budget(100), Owner(), Owner()
    budget.claim(first, 60 * MEGABYTE)
    with pytest.raises(Full, match=r"share 100 MB, and this needs about 30 MB"):
        budget.claim(second, 30 * MEGABYTE)
    assert budget.held_by(second) == 0
    del first
    budget.claim(second, 30 * MEGABYTE)
    assert budget.held_by(second) == 30 * MEGABYTE


def test_a_full_server_still_takes_small_tables_and_corrections():
    budget, large, small, corrected = Budget(100), Owner(), Owner(), Owner()
    budget.claim(large, 85 * MEGABYTE)
    budget.claim(small, 50_000)
    budget.claim(corrected, 85 * MEGABYTE, instead_of=budget.held_by(large))
    with pytest.raises(Full):
        budget.claim(Owner(), 50_000)


def test_jobs_run_one_at_a_time_quick_ones_first_and_a_leaver_holds_nobody_up(monkeypatch):
    monkeypatch.setattr(heavy, "SECONDS_BETWEEN_NEWS", 0.01)
    queue, ran, ahead, threads = heavy.Queue(), [], {}, []

    def job(name):
        def tell(count):
            ahead[name] = count
            if name == "leaver":
                raise InterruptedError

        try:
            with queue.turn(tell, quick=name == "quick"), queue.turn():
                ran.append(name)
        except InterruptedError:
            return

    with queue.turn():
        for name in ("first", "leaver", "second", "quick"):
            threads.append(threading.Thread(target=job, args=(name,)))
            threads[-1].start()
            while name not in ahead:
                time.sleep(0.005)
        assert (ran, ahead["quick"]) == ([], 1)
    for thread in threads:
        thread.join(10)
    assert ran == ["quick", "first", "second"]


def test_large_uploads_come_in_a_few_at_a_time_and_small_ones_at_once():
    async def scenario():
        inside, finish = [], asyncio.Event()

        async def app(scope, receive, send):
            inside.append(scope["size"])
            await finish.wait()

        gate, sizes = uploads.FewAtOnce(app), [15 * MEGABYTE] * 9 + [500]
        scopes = [
            {"type": "http", "size": n, "headers": [(b"content-length", b"%d" % n)]} for n in sizes
        ]
        jobs = asyncio.gather(*(gate(scope, None, None) for scope in scopes))
        await asyncio.sleep(0.05)
        assert sorted(inside) == [500, *[15 * MEGABYTE] * 4]
        finish.set()
        await jobs
        assert len(inside) == 10

    asyncio.run(scenario())
