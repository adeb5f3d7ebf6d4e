"""Runs the `tablee` command as `python -m qtapp`."""

import sys

from qtapp.cli import main

if __name__ == "__main__":
    sys.exit(main())
