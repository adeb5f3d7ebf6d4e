"""What the packaged app runs."""

import sys
from importlib import import_module

from qtapp.cli import main

# Worker processes are this program again, with arguments. A double click has none.
if sys.argv[1:]:
    import_module("pyi_rth_multiprocessing")
    import_module("multiprocessing").freeze_support()
sys.exit(main())
