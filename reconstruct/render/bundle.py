"""One of the game's pages as a single file, with its styles, icons and modules inside it."""

import json
import posixpath
import re
import zlib
from base64 import b64encode
from hashlib import sha256

from markupsafe import Markup

from reconstruct.pages import PAGES_FOLDER
from reconstruct.render.data import Data
from reconstruct.render.markup import rendered

_MODULE_IMPORT = re.compile(r'(?<= from ")\.\.?/[\w/.-]+\.js(?=";)')
_STYLE_IMPORT = re.compile(r'@import "([\w.-]+)";')


def bundled(page: str, title: str, contents: Data, *, lower_case: bool = False) -> str:
    """The page, run by its module in `playable/`. The contents are compressed, so no one reads them idly."""
    body = _read(f"{page}.html").partition("<body>")[2].partition("</body>")[0]
    modules: dict[str, str] = {}
    _add_module(entry := f"playable/{page}.js", modules)
    import_map = json.dumps({"imports": modules})
    return rendered(
        "playable.html",
        title=title,
        lower_case=lower_case,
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
    return (PAGES_FOLDER / name).read_text("utf-8")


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
