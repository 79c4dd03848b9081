import sys

from forcebuilder.cli import main

sys.exit(main())
