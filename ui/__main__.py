"""The entry point. Qt is loaded only if the command line asks for a window."""

import gc
import os
import sys
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from tracker.cli.window import WindowRequest


def _open_window(request: "WindowRequest") -> int:
    from tracker.errors import UserError
    from ui.preflight import missing_requirement

    if remedy := missing_requirement():
        raise UserError(remedy)
    from ui.app.application import run

    return run(request)


def main() -> int:
    gc.set_threshold(500_000)  # loading makes many objects that last, and no garbage among them
    os.environ["PYDANTIC_DISABLE_PLUGINS"] = "1"  # nobody else's code is to see a campaign
    from tracker.cli.main import main as run_command_line

    return run_command_line(sys.argv[1:], _open_window)


if __name__ == "__main__":
    sys.exit(main())
