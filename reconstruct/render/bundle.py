"""One of the game's pages as a single file, with its styles, icons and modules inside it."""

import json
import posixpath
import re
import zlib
from base64 import b64encode
from hashlib import sha256

from markupsafe import Markup

from reconstruct.render.data import Data
from reconstruct.render.page import page_to_send
from reconstruct.render.page_files import page_files
from reconstruct.render.sheets import Sheet

_MODULE_IMPORT = re.compile(r'(?:(?<= from ")|(?<=import "))\.\.?/[\w/.-]+\.js(?=";)')
"""The name of the file in `import { name } from "./file.js";` or in `import "./file.js";`."""
_STYLE_IMPORT = re.compile(r'@import "([\w.-]+)";')


def bundled(page: str, sheet: Sheet, contents: Data) -> str:
    """The page, run by its module in `playable/`. The contents are compressed, so no one reads them idly."""
    body = _read(f"{page}.html").partition("<body>")[2].partition("</body>")[0]
    modules: dict[str, str] = {}
    entry = f"playable/{page}.js"
    _add_module(entry, modules)
    import_map = json.dumps({"imports": modules})
    return page_to_send(
        sheet,
        icon=_address("image/svg+xml", _read("icon.svg")),
        styles=Markup(_styles(f"{page}.css")),
        icons=Markup(_read("icons.svg").replace(' id="', ' id="icon-')),  # the page has ids of the same names
        body=Markup(body.replace("/static/icons.svg#", "#icon-")),
        import_map=Markup(import_map),
        digest=f"sha256-{b64encode(sha256(import_map.encode()).digest()).decode()}",
        entry=modules[entry],
        contents=b64encode(zlib.compress(json.dumps(contents).encode())).decode(),
    )


def _read(name: str) -> str:
    return page_files()[name]


def _styles(name: str) -> str:
    return _STYLE_IMPORT.sub(lambda match: _styles(match[1]), _read(f"styles/{name}"))


def _add_module(name: str, modules: dict[str, str]) -> None:
    """Add it and all that it imports. A `data:` address has no folder, so an import map names each."""

    def imported(match: re.Match[str]) -> str:
        other = posixpath.normpath(posixpath.join(posixpath.dirname(name), match[0]))
        _add_module(other, modules)
        return other

    if name not in modules:
        modules[name] = ""
        modules[name] = _address("text/javascript", _MODULE_IMPORT.sub(imported, _read(name)))


def _address(kind: str, text: str) -> str:
    return f"data:{kind};charset=utf-8;base64,{b64encode(text.encode()).decode()}"
