import sys

from kotha.cli import main

sys.exit(main())
