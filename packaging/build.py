"""Build the packages for this system into dist/. See docs/packaging.md."""

import argparse
import sys


def main() -> int:
    argparse.ArgumentParser(description=__doc__).parse_args()
    if sys.version_info < (3, 11):  # noqa: UP036 (this runs on whatever Python the user has)
        print("build.py: Python 3.11 or later is needed.", file=sys.stderr)
        return 1
    from bundle import environment, release
    from bundle.shell import BuildError

    try:
        if not environment.is_active():
            environment.check_system()
            return environment.run_inside(__file__)
        release.build()
    except BuildError as error:
        print(f"build.py: {error}", file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
