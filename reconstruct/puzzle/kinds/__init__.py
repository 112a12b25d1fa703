"""The kinds of clue. A subclass of `Kind`, in any module of this package, is one."""

from functools import cache
from importlib import import_module
from pkgutil import iter_modules

from reconstruct.puzzle.entry import Kind


@cache
def all_kinds() -> dict[str, type[Kind]]:
    modules = (import_module(f"{__name__}.{module.name}") for module in iter_modules(__path__))
    classes = (each for module in modules for each in vars(module).values() if isinstance(each, type))
    return {each.key: each for each in classes if issubclass(each, Kind) and each is not Kind}
