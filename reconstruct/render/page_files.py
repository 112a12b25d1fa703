"""The files of the browser games, for the server to serve and for a page to send to be packed from."""

import json
from functools import cache

from reconstruct.pages import PAGES_FOLDER
from reconstruct.render.sheet_text import sheet_text

TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}


@cache
def page_files() -> dict[str, str]:
    """The text of each, by its name within `pages/`. One module is made here, from `languages/en.toml`."""
    on_disk = (file for file in PAGES_FOLDER.rglob("*") if file.suffix in TYPES)
    files = {file.relative_to(PAGES_FOLDER).as_posix(): file.read_text("utf-8") for file in on_disk}
    files["common/english.js"] = f"export const ENGLISH = {json.dumps(sheet_text().texts)};\n"
    return files
