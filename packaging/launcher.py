"""Where a frozen build starts."""

import multiprocessing
import sys

if __name__ == "__main__":
    # A worker process is this same executable, and without this it would start the app again.
    multiprocessing.freeze_support()

    from ui.__main__ import main

    sys.exit(main())
