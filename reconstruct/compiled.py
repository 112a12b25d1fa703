"""What the compiled kernels share: their decorators, tables, bit tricks, and random numbers.

Importing this loads Numba, which takes half a second. Masks are signed 64-bit integers throughout,
because Numba turns a mixture of signed and unsigned ones into floats. Signed arithmetic must never
overflow there: the compiler assumes that it does not.
"""

import math
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import cache
from operator import attrgetter
from random import Random
from typing import Any, TypeVar, cast, get_type_hints

import numpy as np
from numpy.typing import NDArray

from reconstruct.deadline import Deadline
from reconstruct.errors import InputError
from reconstruct.notices import COMPILING, warn

try:
    import numba
    from llvmlite import ir
    from numba.core import event
    from numba.core.caching import FunctionCache
    from numba.core.runtime import rtsys
    from numba.extending import intrinsic, register_jitable
except (ImportError, OSError) as error:
    raise InputError(f"Numba cannot be loaded: {error}", fix="Install reconstruct again.") from None

F = TypeVar("F", bound=Callable[..., Any])
Row = TypeVar("Row")
Integers = NDArray[np.int64]
Floats = NDArray[np.float64]
Indexes = NDArray[np.uint32]
"""These cannot be negative, which spares a kernel the test for an index that counts from the end."""

_OPTIONS = {"error_model": "numpy", "forceinline": True, "_nrt": False}
"""A kernel allocates nothing, so it is spared reference counting. `_nrt` and the cache are private to
Numba, so pyproject.toml holds it to the versions tested."""


class _ForgivingCache(FunctionCache):  # type: ignore[misc]
    """The cache only ever saves time: whatever is wrong with it, the kernel is compiled afresh."""

    def load_overload(self, signature: Any, context: Any) -> Any:
        """Numba would first import all that it can compile, which takes as long as importing Numba did."""
        try:
            rtsys.initialize(context)
            return self._load_overload(signature, context)
        except Exception:
            with suppress(OSError):
                self.flush()
            return None

    def save_overload(self, *arguments: Any) -> None:
        with suppress(Exception):
            super().save_overload(*arguments)


def kernel(function: F) -> F:
    """Compile on first call, and keep the machine code on disk where there is somewhere to keep it.

    It runs without the GIL. Numba compiles it again when its own file changes, but not when only a
    function that it calls from another file does: delete the `__pycache__` beside it then.
    """
    compiled = numba.njit(nogil=True, **_OPTIONS)(function)
    with suppress(RuntimeError):  # there is no folder to write in
        compiled._cache = _ForgivingCache(function)
    return cast(F, compiled)


def inlined(function: F) -> F:
    """For a function that only kernels call. It compiles sooner, since it needs no entry from Python."""
    return cast(F, register_jitable(no_cfunc_wrapper=True, **_OPTIONS)(function))


@contextmanager
def watching_compiler(on_change: Callable[[bool], object]) -> Iterator[None]:
    """`on_change` is told True as each kernel begins to compile, and False when none is compiling."""

    class Watcher(event.Listener):  # type: ignore[misc]
        depth = 0

        def on_start(self, _event: object) -> None:
            self.depth += 1
            on_change(True)

        def on_end(self, _event: object) -> None:
            self.depth -= 1
            if not self.depth:
                on_change(False)

    with event.install_listener("numba:compile", Watcher()):
        yield


@contextmanager
def compiling_off_the_clock(deadline: Deadline) -> Iterator[None]:
    """Any compiling inside is announced, does not count against the deadline, and can be cancelled."""
    since: float | None = None
    is_announced = False

    def on_change(is_under_way: bool) -> None:
        nonlocal since, is_announced
        now = time.monotonic()
        deadline.postpone(0 if since is None else now - since)
        since = now if is_under_way else None
        if is_under_way:
            deadline.check()
        if not is_announced:
            is_announced = True
            warn(COMPILING)

    with watching_compiler(on_change):
        yield


def integers(values: object) -> Integers:
    return np.array(values, dtype=np.int64)


def indexes(values: Iterable[int]) -> Indexes:
    return np.fromiter(values, dtype=np.uint32)


def table_of(kind: type[Row], rows: Iterable[Row]) -> Sequence[Row]:
    """An array of records with the fields of a class, which a kernel reads and writes by name.

    A field is a `bool`, a `float`, or an `int` that is not negative and fits in 32 bits.
    """
    record = _record_type(cast(type, kind))
    values = map(attrgetter(*record.names or ()), rows)
    return cast(Sequence[Row], np.array(list(values), record).view(np.recarray))


def record_of(row: Row) -> Row:
    """A single record. It gives a kernel named numbers that it can change."""
    return table_of(type(row), [row])[0]


@cache
def _record_type(kind: type) -> np.dtype[np.void]:
    fields = get_type_hints(kind).items()
    formats = {bool: np.bool_, float: np.float64}
    return np.dtype([(name, formats.get(hint, np.uint32)) for name, hint in fields], align=True)


def signed(mask: int) -> int:
    """The low 64 bits of a mask, as the integer that a kernel sees."""
    return (mask + 2**63) % 2**64 - 2**63


def random_state(seed: int) -> Integers:
    return integers([Random(seed).getrandbits(63)])


def _on_integers(operands: int, emit: Callable[..., Any], result: Any = numba.int64) -> Any:
    """A function for kernels, of one or two integers. `emit` writes its LLVM instructions."""
    signature = result(*[numba.int64] * operands)

    def generate(_context: Any, builder: Any, _signature: Any, values: Any) -> Any:
        return emit(builder, *values)

    def of_one(_context: Any, value: Any) -> Any:
        return signature, generate

    def of_two(_context: Any, value: Any, other: Any) -> Any:
        return signature, generate

    return intrinsic(of_one if operands == 1 else of_two)


def emit_lowest_bit(builder: Any, bits: Any) -> Any:
    may_assume_a_bit_is_set = ir.IntType(1)(0)
    return builder.cttz(bits, may_assume_a_bit_is_set)


def emit_without_lowest(builder: Any, bits: Any) -> Any:
    return builder.and_(bits, builder.sub(bits, bits.type(1)))


unsigned: Callable[[int], int] = _on_integers(1, lambda _builder, index: index, numba.uint64)
"""For an index that is never negative, which spares the test for one that counts from the end."""
count_bits: Callable[[int], int] = _on_integers(1, ir.IRBuilder.ctpop)
lowest_bit: Callable[[int], int] = _on_integers(1, emit_lowest_bit)
"""The index of the lowest set bit."""
without_lowest: Callable[[int], int] = _on_integers(1, emit_without_lowest)
"""`mask & (mask - 1)`, which written out would overflow at the sign bit."""
shift_right: Callable[[int, int], int] = _on_integers(2, ir.IRBuilder.lshr)
"""Like `>>`, but the sign bit is a bit like any other."""


def _overlaps(_context: Any, table: Any, row: Any, mask: Any) -> Any:
    def generate(context: Any, builder: Any, _signature: Any, values: Any) -> Any:
        table_value, row_value, mask_value = values
        vector = ir.VectorType(ir.IntType(64), 8)
        data = context.make_array(table)(context, builder, table_value).data
        rows = builder.bitcast(data, vector.as_pointer())
        entries = builder.load(builder.gep(rows, [row_value]), align=8)
        mask_in_each_lane = vector(None)
        for lane in range(vector.count):
            mask_in_each_lane = builder.insert_element(mask_in_each_lane, mask_value, ir.IntType(32)(lane))
        shared = builder.and_(entries, mask_in_each_lane)
        flags = builder.icmp_unsigned("!=", shared, vector(None))
        return builder.zext(builder.bitcast(flags, ir.IntType(vector.count)), ir.IntType(64))

    return numba.int64(table, numba.int64, numba.int64), generate


overlaps: Callable[[Integers, int, int], int] = intrinsic(_overlaps)
"""For a table of eight columns: a bit for each entry of a row that overlaps a mask, all tested at once."""


@kernel
def random_bits(state: Integers) -> int:
    """32 bits from a SplitMix64 generator, whose whole state is `state[0]`."""
    state[0] = mixed = np.uint64(state[0]) + np.uint64(0x9E3779B97F4A7C15)
    mixed = (mixed ^ mixed >> np.uint64(30)) * np.uint64(0xBF58476D1CE4E5B9)
    mixed = (mixed ^ mixed >> np.uint64(27)) * np.uint64(0x94D049BB133111EB)
    return np.int64(mixed >> np.uint64(32))  # type: ignore[return-value]


@kernel
def random_below(state: Integers, bound: int) -> int:
    return random_bits(state) * bound >> 32


@kernel
def tolerance(state: Integers, temperature: float) -> float:
    """How much worse a move may be and still be taken. Drawn first, it lets scoring stop early."""
    return -temperature * math.log((random_bits(state) + 1) / 2**32)
