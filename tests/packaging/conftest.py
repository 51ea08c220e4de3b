import sys
from pathlib import Path

# Last, so that build.py cannot hide the installed package of that name.
sys.path.append(str(Path(__file__).parents[2] / "packaging"))
