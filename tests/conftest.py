import os

# Before Qt loads: the tests need no display, and must not open windows on one.
os.environ["QT_QPA_PLATFORM"] = "offscreen"
os.environ["OPENBLAS_NUM_THREADS"] = "1"
