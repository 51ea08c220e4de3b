"""What one process of a test run has solved, the others need not solve again.

The folder is new in every run, so no answer comes from an earlier solver.
"""

import os
import pickle
import uuid
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

# The environment variable that names the folder, also for the processes that a test starts.
FOLDER = "SOLVED_FOLDER"


def share():
    """In a script that is run by hand, it does nothing."""
    # Not before conftest.py has limited NumPy's threads.
    from blackjack.coach.solver import by_count, values

    if folder := os.environ.get(FOLDER):
        values.solve_deals = shared(values.solve_deals, Path(folder))
        values.solve_split = shared(values.solve_split, Path(folder))
        by_count.rows_by_count = shared(by_count.rows_by_count, Path(folder))


def shared(solve, folder):
    def solve_once(*question):
        path = folder / sha256(repr((solve.__name__, question)).encode()).hexdigest()
        with suppress(OSError):
            return pickle.loads(path.read_bytes())
        answer, draft = solve(*question), folder / uuid.uuid4().hex
        # Windows refuses to replace a file that another process is reading.
        with suppress(OSError):
            draft.write_bytes(pickle.dumps(answer))
            draft.replace(path)
        return answer

    return solve_once
