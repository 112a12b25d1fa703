"""Filling in a template."""

from jinja2 import Environment, PackageLoader, StrictUndefined

from reconstruct.board.grid import path_text

_ENVIRONMENT = Environment(
    loader=PackageLoader("reconstruct.render"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    keep_trailing_newline=True,
)
_ENVIRONMENT.filters["path_text"] = path_text


def rendered(template: str, **values: object) -> str:
    """A file of `templates/` with these values. Each is escaped, unless it is `Markup`."""
    return _ENVIRONMENT.get_template(template).render(values)
