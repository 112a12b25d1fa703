"""What the compiled kernels share: their decorator, bit tricks, and random numbers.

Importing this loads Numba, which takes half a second. Masks are signed 64-bit integers throughout,
because Numba turns a mixture of signed and unsigned ones into floats. Signed arithmetic must never
overflow there: the compiler assumes that it does not.
"""

import math
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from random import Random
from typing import Any, TypeVar, cast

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
    from numba.extending import intrinsic
except (ImportError, OSError) as error:
    raise InputError(f"Numba cannot be loaded: {error}", fix="Install reconstruct again.") from None

F = TypeVar("F", bound=Callable[..., Any])
Integers = NDArray[np.int64]
Floats = NDArray[np.float64]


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

    A kernel allocates nothing, so it is spared reference counting, and it runs without the GIL. `_nrt`
    and the cache are private to Numba, so pyproject.toml holds it to the versions tested.
    """
    compiled = numba.njit(nogil=True, error_model="numpy", forceinline=True, _nrt=False)(function)
    with suppress(RuntimeError):  # there is no folder to write in
        compiled._cache = _ForgivingCache(function)
    return cast(F, compiled)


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


def signed(mask: int) -> int:
    """The low 64 bits of a mask, as the integer that a kernel sees."""
    return (mask + 2**63) % 2**64 - 2**63


def random_state(seed: int) -> Integers:
    return integers([Random(seed).getrandbits(63)])


def _count_bits(_context: Any, mask: Any) -> Any:
    return numba.int64(numba.int64), lambda _c, builder, _s, values: builder.ctpop(values[0])


def _lowest_bit(_context: Any, mask: Any) -> Any:
    return numba.int64(numba.int64), lambda _c, builder, _s, values: builder.cttz(values[0], ir.IntType(1)(0))


def _without_lowest(_context: Any, mask: Any) -> Any:
    def generate(_context: Any, builder: Any, _signature: Any, values: Any) -> Any:
        return builder.and_(values[0], builder.sub(values[0], values[0].type(1)))

    return numba.int64(numba.int64), generate


def _shift_right(_context: Any, mask: Any, places: Any) -> Any:
    return numba.int64(numba.int64, numba.int64), lambda _c, builder, _s, values: builder.lshr(*values)


def _overlaps(_context: Any, table: Any, row: Any, mask: Any) -> Any:
    def generate(context: Any, builder: Any, _signature: Any, values: Any) -> Any:
        eight = ir.VectorType(ir.IntType(64), 8)
        rows = builder.bitcast(
            context.make_array(table)(context, builder, values[0]).data, eight.as_pointer()
        )
        masks = eight(None)
        for lane in range(8):
            masks = builder.insert_element(masks, values[2], ir.IntType(32)(lane))
        shared = builder.and_(builder.load(builder.gep(rows, [values[1]]), align=8), masks)
        flags = builder.icmp_unsigned("!=", shared, eight(None))
        return builder.zext(builder.bitcast(flags, ir.IntType(8)), ir.IntType(64))

    return numba.int64(table, numba.int64, numba.int64), generate


def _unsigned(_context: Any, index: Any) -> Any:
    return numba.uint64(numba.int64), lambda _c, _b, _s, values: values[0]


unsigned: Callable[[int], int] = intrinsic(_unsigned)
"""For an index that is never negative, which spares the test for one that counts from the end."""
count_bits: Callable[[int], int] = intrinsic(_count_bits)
lowest_bit: Callable[[int], int] = intrinsic(_lowest_bit)
"""The index of the lowest set bit."""
without_lowest: Callable[[int], int] = intrinsic(_without_lowest)
"""`mask & mask - 1`, which written out would overflow at the sign bit."""
shift_right: Callable[[int, int], int] = intrinsic(_shift_right)
"""Like `>>`, but the sign bit is a bit like any other."""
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
