import threading

from pages.shell.turns import Queue


def start(queue):
    """Asks for a turn in another thread. The event is set once that turn has come."""
    came = threading.Event()

    def run():
        with queue.turn():
            came.set()

    threading.Thread(target=run, daemon=True).start()
    return came


def test_a_run_waits_for_the_one_ahead():
    queue = Queue(patience=60)
    with queue.turn():
        came = start(queue)
        assert not came.wait(0.1)
    assert came.wait(30)


def test_a_run_that_never_ends_holds_nobody_up():
    queue = Queue(patience=0.01)
    with queue.turn():
        assert all(came.wait(30) for came in [start(queue) for _ in range(20)])
