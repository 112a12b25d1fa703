"""The markup, styles and modules of the browser games.

`web` serves these files, and `render.bundle` packs them into a page to send, so they stand below both.
"""

from pathlib import Path

PAGES_FOLDER = Path(__file__).parent
