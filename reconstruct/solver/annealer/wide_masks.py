"""Masks of cells for the kernels, as wide as the shape needs.

A machine integer holds 64 cells, and a puzzle may have 144. LLVM has integers of any width, so this module
gives Numba a type for them. A kernel uses `&`, `|`, `^`, `~` and `==` on a mask as Python would on an
`int`, and it is compiled once for each width that it meets.

NumPy has no such integers. An array of masks holds records of 64-bit blocks, and a kernel goes through
`read(masks[index])` and `write(masks[index], mask)`.
"""

import math
import operator
from collections.abc import Callable, Iterable
from functools import cache, lru_cache
from typing import Any

import numpy as np
from llvmlite import ir
from numba import types
from numba.extending import intrinsic, lower_builtin, models, register_model, type_callable
from numpy.typing import NDArray

from reconstruct.compiled import emit_lowest_bit, emit_without_lowest, inlined, unsigned

Masks = NDArray[np.void]

_BLOCK_BITS = 64
_BLOCK_BYTES = 8
_CHUNK_BITS = 10
"""A table of moves has an entry for every value of this many cells. More would not fit in the cache."""


def masks_of(values: Iterable[int], area: int) -> Masks:
    """An array of masks that are wide enough for a shape of this area."""
    record = _record_type(math.ceil(area / _BLOCK_BITS))
    data = b"".join(value.to_bytes(record.itemsize, "little") for value in values)
    return np.frombuffer(bytearray(data), record)


@cache
def _record_type(blocks: int) -> np.dtype[np.void]:
    return np.dtype([("blocks", "<u8", (blocks,))])


def empty_masks(count: int, area: int) -> Masks:
    return masks_of([0] * count, area)


@lru_cache(maxsize=256)
def move_table(targets: tuple[int, ...]) -> Masks:
    """The table that `spread` reads, given the mask of the cells that one move leads to from each cell.

    Row `n` covers the `n`th chunk of cells, and has the targets of every subset of that chunk.
    """
    area = len(targets)
    entries: list[int] = []
    for first in range(0, area, _CHUNK_BITS):
        row = [0]
        for cell in range(first, first + _CHUNK_BITS):
            reached = targets[cell] if cell < area else 0
            row += [others | reached for others in row]
        entries += row
    return masks_of(entries, area).reshape(-1, 1 << _CHUNK_BITS)


class _Mask(types.Type):  # type: ignore[misc]
    def __init__(self, bits: int) -> None:
        self.llvm_type = ir.IntType(bits)
        super().__init__(name=f"Mask{bits}")


@register_model(_Mask)
class _MaskModel(models.PrimitiveModel):  # type: ignore[misc]
    def __init__(self, manager: Any, mask: _Mask) -> None:
        super().__init__(manager, mask, mask.llvm_type)


def _define(function: Any, operands: int, emit: Callable[..., Any], result: Any = None) -> None:
    """Let kernels call `function` on masks. `emit` writes its code, and it gives a mask or else `result`."""

    def type_of_one(mask: Any) -> Any:
        return (result or mask) if isinstance(mask, _Mask) else None

    def type_of_two(mask: Any, other: Any) -> Any:
        return type_of_one(mask) if mask == other else None

    def generate(_context: Any, builder: Any, _signature: Any, values: Any) -> Any:
        return emit(builder, *values)

    type_callable(function)(lambda _context: type_of_one if operands == 1 else type_of_two)
    lower_builtin(function, *[_Mask] * operands)(generate)


def first_cell(mask: int) -> int:
    """The lowest cell of a mask that is not empty."""
    return (mask & -mask).bit_length() - 1


def without_first(mask: int) -> int:
    return mask & (mask - 1)


def count_cells(mask: int) -> int:
    return mask.bit_count()


def no_cells(mask: int) -> int:
    """The empty mask of the same width."""
    return mask ^ mask


def _lowest_chunk(mask: int) -> int:
    return mask & ((1 << _CHUNK_BITS) - 1)


def _higher_chunks(mask: int) -> int:
    return mask >> _CHUNK_BITS


def _emit_first_cell(builder: Any, mask: Any) -> Any:
    return builder.trunc(emit_lowest_bit(builder, mask), ir.IntType(64))


def _emit_count_cells(builder: Any, mask: Any) -> Any:
    return builder.trunc(builder.ctpop(mask), ir.IntType(64))


def _emit_lowest_chunk(builder: Any, mask: Any) -> Any:
    return builder.zext(builder.trunc(mask, ir.IntType(_CHUNK_BITS)), ir.IntType(64))


for _function in (operator.and_, operator.iand):
    _define(_function, 2, ir.IRBuilder.and_)
for _function in (operator.or_, operator.ior):
    _define(_function, 2, ir.IRBuilder.or_)
for _function in (operator.xor, operator.ixor):
    _define(_function, 2, ir.IRBuilder.xor)
_define(operator.invert, 1, ir.IRBuilder.not_)
_define(operator.eq, 2, lambda builder, one, other: builder.icmp_unsigned("==", one, other), types.boolean)
_define(operator.ne, 2, lambda builder, one, other: builder.icmp_unsigned("!=", one, other), types.boolean)
_define(bool, 1, lambda builder, mask: builder.icmp_unsigned("!=", mask, mask.type(0)), types.boolean)
_define(
    operator.not_, 1, lambda builder, mask: builder.icmp_unsigned("==", mask, mask.type(0)), types.boolean
)
_define(first_cell, 1, _emit_first_cell, types.uint64)
_define(without_first, 1, emit_without_lowest)
_define(count_cells, 1, _emit_count_cells, types.int64)
_define(no_cells, 1, lambda _builder, mask: mask.type(0))
_define(_lowest_chunk, 1, _emit_lowest_chunk, types.uint64)
_define(_higher_chunks, 1, lambda builder, mask: builder.lshr(mask, mask.type(_CHUNK_BITS)))


def _read(_context: Any, record: Any) -> Any:
    mask = _Mask(record.size // _BLOCK_BYTES * _BLOCK_BITS)

    def generate(_context: Any, builder: Any, _signature: Any, values: Any) -> Any:
        return builder.load(builder.bitcast(values[0], mask.llvm_type.as_pointer()), align=_BLOCK_BYTES)

    return mask(record), generate


def _write(_context: Any, record: Any, mask: Any) -> Any:
    def generate(_context: Any, builder: Any, _signature: Any, values: Any) -> None:
        address, value = values
        builder.store(value, builder.bitcast(address, value.type.as_pointer()), align=_BLOCK_BYTES)

    return types.void(record, mask), generate


read: Callable[[Any], int] = intrinsic(_read)
write: Callable[[Any, int], None] = intrinsic(_write)


@inlined
def spread(mask: int, table: Masks) -> int:
    """The cells that one move leads to from any cell of the mask. See `move_table`."""
    reached = no_cells(mask)
    for chunk in range(len(table)):
        reached |= read(table[unsigned(chunk), _lowest_chunk(mask)])
        mask = _higher_chunks(mask)
    return reached
