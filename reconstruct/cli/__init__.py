"""The `reconstruct` command: thin callers of the library, and the only code that prints or exits."""

import gc
import os
import sys
from typing import NoReturn


def main() -> NoReturn:
    gc.set_threshold(100_000)  # searches make many small objects and few cycles
    try:
        from reconstruct.cli.app import run

        sys.exit(run())
    except KeyboardInterrupt:  # even while the command is still loading
        sys.exit(130)
    except ImportError as error:
        # A compiled module such as OR-Tools' reports Ctrl-C during its loading as a failure to load.
        if isinstance(error.__cause__, KeyboardInterrupt):
            sys.exit(130)
        raise
    except BrokenPipeError:  # while reporting an error, so there is nowhere left to write
        os._exit(141)
