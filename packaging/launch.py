"""The frozen application's entry point."""

import sys

from forcebuilder.cli import main

sys.exit(main())
