"""Where the frozen program starts."""

import sys

from blackjack.cli import main

sys.exit(main())
