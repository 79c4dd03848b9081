"""The frozen application's entry point."""

import os
import sys

from forcebuilder.cli import main

# Programs that we start, such as a PDF viewer, must load the system's libraries and not ours.
os.environ["LD_LIBRARY_PATH"] = os.environ.get("LD_LIBRARY_PATH_ORIG", "")
sys.exit(main())
