"""Warnings given during long work. They go to the `reconstruct` logger, and so to standard error."""

import logging

LOGGER = logging.getLogger("reconstruct")
COMPILING = "Compiling the search. This is done once, and does not count against the time limit."

warn = LOGGER.warning
