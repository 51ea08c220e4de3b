import threading

from PySide6.QtCore import QObject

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
