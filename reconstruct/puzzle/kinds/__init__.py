"""The kinds of clue. A `Condition` with a `key`, in any module of this package, is one."""

from functools import cache
from importlib import import_module
from pkgutil import iter_modules

from reconstruct.puzzle.condition import Condition


@cache
def all_kinds() -> dict[str, type[Condition]]:
    modules = (import_module(f"{__name__}.{module.name}") for module in iter_modules(__path__))
    classes = (each for module in modules for each in vars(module).values() if isinstance(each, type))
    return {each.key: each for each in classes if issubclass(each, Condition) and hasattr(each, "key")}
