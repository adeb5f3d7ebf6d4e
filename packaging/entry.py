"""What the packaged app runs."""

import sys
from multiprocessing import freeze_support

from qtapp.cli import main

freeze_support()
sys.exit(main())
