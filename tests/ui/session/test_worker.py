import threading
from queue import SimpleQueue

from PySide6.QtCore import QObject
from shiboken6 import delete

from blackjack.ui.session.worker import Worker


def test_of_jobs_that_wait_only_the_last_runs_and_only_its_answer_comes(qtbot):
    owner, begun, go_on = QObject(), threading.Event(), threading.Event()
    worker, ran, heard = Worker(owner), [], []
    worker.progressed.connect(heard.append)

    def slow(progress):
        begun.set()
        go_on.wait()
        ran.append("slow")
        progress(0.5)
        ran.append("past its cancel")

    worker.start(slow, heard.append)
    begun.wait()
    for name in ("dropped", "last"):
        worker.read(lambda name=name: ran.append(name) or name, heard.append)
    go_on.set()
    qtbot.waitUntil(lambda: not worker.busy)
    assert (ran, heard) == (["slow", "last"], ["last"])


def test_a_job_that_outlives_its_worker_ends_quietly(qapp):
    owner, deleted, threads = QObject(), threading.Event(), SimpleQueue()
    Worker(owner).read(lambda: (threads.put(threading.current_thread()), deleted.wait()), print)
    thread = threads.get()
    delete(owner)
    deleted.set()
    # An exception in the thread would fail the test.
    thread.join()
    assert not thread.is_alive()
