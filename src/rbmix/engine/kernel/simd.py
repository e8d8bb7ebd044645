"""Vectors of 32 numbers inside kernels. LLVM splits them into the registers of AVX-512, AVX2 or NEON.

Arithmetic works lane by lane, and a scalar on the right stands for 32 copies. A comparison gives a 32-bit word, with
bit k for lane k.
"""

import operator
from collections.abc import Callable
from itertools import product
from typing import Any, TypeAlias

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic, lower_builtin, models, register_model, type_callable

LANES = 32
Vector: TypeAlias = Any
Instruction: TypeAlias = Callable[[Any, Any, Any, Any], Any]
"""(builder, the lanes' Numba type, left, right) to an LLVM value."""


class _VectorType(types.Type):  # type: ignore[misc]
    def __init__(self, lane: Any, lanes: int = LANES) -> None:
        self.lane, self.lanes = lane, lanes
        super().__init__(f"Vector({lane}, {lanes})")


@register_model(_VectorType)
class _VectorModel(models.PrimitiveModel):  # type: ignore[misc]
    def __init__(self, manager: Any, vector: _VectorType) -> None:
        super().__init__(manager, vector, ir.VectorType(manager.lookup(vector.lane).get_value_type(), vector.lanes))


def _spread(context: Any, builder: Any, value: Any, given: Any, vector: _VectorType) -> Any:
    if isinstance(given, _VectorType):
        return value
    blank = ir.Constant(context.get_value_type(vector), None)
    first = builder.insert_element(blank, context.cast(builder, value, given, vector.lane), ir.IntType(32)(0))
    return builder.shuffle_vector(first, blank, ir.Constant(ir.VectorType(ir.IntType(32), vector.lanes), None))


def _address(context: Any, builder: Any, signature: Any, arguments: Any, lanes: int = LANES) -> Any:
    array_type, index_type = signature.args[:2]
    array = context.make_array(array_type)(context, builder, arguments[0])
    parts = zip(cgutils.unpack_tuple(builder, arguments[1]), index_type, strict=True)
    index = [context.cast(builder, part, kind, types.intp) for part, kind in parts]
    pointer = cgutils.get_item_pointer(context, builder, array_type, array, index)
    return builder.bitcast(pointer, context.get_value_type(_VectorType(array_type.dtype, lanes)).as_pointer())


def _load(typing: Any, array: Any, index: Any) -> Any:
    """load(array, index): the 32 entries from the tuple `index` on, along the last axis."""

    def build(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.load(_address(context, builder, signature, arguments), align=1)

    return _VectorType(array.dtype)(array, index), build


def _load_half(typing: Any, array: Any, index: Any) -> Any:
    """load_half(array, index): as `load`, but 16 entries, for loops that would run out of registers. No comparisons."""

    def build(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.load(_address(context, builder, signature, arguments, LANES // 2), align=1)

    return _VectorType(array.dtype, LANES // 2)(array, index), build


def _row_address(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    array, row = signature.args[:2]
    data = context.make_array(array)(context, builder, arguments[0]).data
    rows = builder.bitcast(data, context.get_value_type(_VectorType(array.dtype)).as_pointer())
    return builder.gep(rows, [context.cast(builder, arguments[1], row, types.intp)])


def _load_row(typing: Any, array: Any, row: Any) -> Any:
    """load_row(array, row): a row of a contiguous array that is 32 wide, which takes no multiplication."""

    def build(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.load(_row_address(context, builder, signature, arguments), align=1)

    return _VectorType(array.dtype)(array, row), build


def _store_row(typing: Any, array: Any, row: Any, vector: Any) -> Any:
    def build(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        builder.store(arguments[2], _row_address(context, builder, signature, arguments), align=1)

    return types.void(array, row, _VectorType(array.dtype)), build


def _prefetch(typing: Any, array: Any, index: Any) -> Any:
    """prefetch(array, index): ask for the cache line of an entry, which need not exist."""

    def build(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        address, number = (
            builder.bitcast(_address(context, builder, signature, arguments), cgutils.voidptr_t),
            ir.IntType(32),
        )
        kind = ir.FunctionType(ir.VoidType(), [address.type, number, number, number])
        function = cgutils.get_or_insert_function(builder.module, kind, "llvm.prefetch.p0")
        builder.call(function, [address, number(0), number(3), number(1)])

    return types.void(array, index), build


def _store(typing: Any, array: Any, index: Any, vector: Any) -> Any:
    def build(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        builder.store(arguments[2], _address(context, builder, signature, arguments, vector.lanes), align=1)

    return types.void(array, index, _VectorType(array.dtype, vector.lanes)), build


def _transpose(typing: Any, source: Any, first: Any, target: Any, start: Any) -> Any:
    """transpose(source, first, target, start): the 32 × 32 int32 from row `first` on, turned, from row `start` on."""

    def build(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        number = ir.IntType(32)
        octet = ir.VectorType(number, 8)
        here, there = (
            builder.gep(
                builder.bitcast(context.make_array(array)(context, builder, arguments[at]).data, octet.as_pointer()),
                [builder.mul(arguments[at + 1], ir.IntType(64)(4))],
            )
            for at, array in ((0, source), (2, target))
        )
        for down, across in product(range(4), repeat=2):
            rows = [builder.load(builder.gep(here, [number(32 * down + 4 * k + across)]), align=1) for k in range(8)]
            for size in (1, 2, 4):  # swap the corners of blocks of this size
                near = octet([k - size + 8 if k & size else k for k in range(8)])
                far = octet([k + 8 if k & size else k + size for k in range(8)])
                rows = [
                    builder.shuffle_vector(rows[k & ~size], rows[k | size], far if k & size else near) for k in range(8)
                ]
            for k, row in enumerate(rows):
                builder.store(row, builder.gep(there, [number(32 * across + 4 * k + down)]), align=1)

    return types.void(source, types.int64, target, types.int64), build


def _filled(typing: Any, value: Any) -> Any:
    """filled(value): 32 copies, of the value's own type."""

    def build(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return _spread(context, builder, arguments[0], value, signature.return_type)

    return _VectorType(value)(value), build


def _convert(typing: Any, vector: Any, dtype: Any) -> Any:
    """convert(vector, dtype): integers count as signed, and can only be widened; floats are truncated."""
    source, target = vector.lane, dtype.dtype

    def build(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        if source == target:
            return arguments[0]
        if isinstance(source, types.Integer):
            change = builder.sext if isinstance(target, types.Integer) else builder.sitofp
        elif isinstance(target, types.Integer):
            change = builder.fptosi
        else:
            change = builder.fpext if target.bitwidth > source.bitwidth else builder.fptrunc
        return change(arguments[0], context.get_value_type(signature.return_type))

    return _VectorType(target)(vector, dtype), build


def _reinterpret(typing: Any, vector: Any, dtype: Any) -> Any:
    def build(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.bitcast(arguments[0], context.get_value_type(signature.return_type))

    return _VectorType(dtype.instance_type)(vector, dtype), build


def _masked(typing: Any, vector: Any, word: Any) -> Any:
    """masked(vector, word): zero in the lanes whose bit is not set."""

    def build(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        mask = builder.bitcast(arguments[1], ir.VectorType(ir.IntType(1), LANES))
        return builder.select(mask, arguments[0], ir.Constant(arguments[0].type, None))

    return vector(vector, types.uint32), build


def _count_ones(typing: Any, word: Any) -> Any:
    def build(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return context.cast(builder, builder.ctpop(arguments[0]), word, types.int64)

    return types.int64(word), build


def _lane_function(name: str) -> Any:
    def typer(typing: Any, vector: Any) -> Any:
        def build(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
            kind = ir.FunctionType(arguments[0].type, [arguments[0].type])
            full_name = f"llvm.{name}.v{LANES}f{vector.lane.bitwidth}"
            return builder.call(cgutils.get_or_insert_function(builder.module, kind, full_name), arguments)

        return vector(vector), build

    return intrinsic(typer)


def _reduction(instruction: Instruction) -> Any:
    def typer(typing: Any, vector: Any) -> Any:
        def build(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
            value, width = arguments[0], LANES
            while width := width // 2:
                masks = [ir.VectorType(ir.IntType(32), width)(list(range(k, k + width))) for k in (0, width)]
                value = instruction(builder, vector.lane, *(builder.shuffle_vector(value, value, m) for m in masks))
            return builder.extract_element(value, ir.IntType(32)(0))

        return vector.lane(vector), build

    return intrinsic(typer)


def _byte_sums(typing: Any, vector: Any) -> Any:
    """byte_sums(vector): in each lane, the sum of the eight lanes whose bits share a byte with its own."""

    def build(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        value = arguments[0]
        for distance in (1, 2, 4):
            partners = ir.VectorType(ir.IntType(32), LANES)([lane ^ distance for lane in range(LANES)])
            value = builder.fadd(value, builder.shuffle_vector(value, value, partners))
        return value

    return vector(vector), build


def _arithmetic(for_floats: str, for_integers: str = "") -> Instruction:
    def instruction(builder: Any, lane: Any, left: Any, right: Any) -> Any:
        if isinstance(lane, types.Float):
            return getattr(builder, for_floats)(left, right, flags=["contract"])
        return getattr(builder, for_integers)(left, right)

    return instruction


def _shift_right(builder: Any, lane: Any, left: Any, right: Any) -> Any:
    return (builder.ashr if lane.signed else builder.lshr)(left, right)


def _choose(relation: str) -> Instruction:
    return lambda builder, lane, left, right: builder.select(builder.fcmp_ordered(relation, left, right), left, right)


def _compare(relation: str) -> Instruction:
    def instruction(builder: Any, lane: Any, left: Any, right: Any) -> Any:
        # Eight lanes at a time: for all 32, AVX2 would shuffle across its registers' halves, which is slow.
        word = ir.IntType(LANES)(0)
        for first in range(0, LANES, 8):
            lanes = ir.VectorType(ir.IntType(32), 8)(list(range(first, first + 8)))
            flags = builder.fcmp_ordered(relation, *(builder.shuffle_vector(one, one, lanes) for one in (left, right)))
            byte = builder.zext(builder.bitcast(flags, ir.IntType(8)), word.type)
            word = builder.or_(word, builder.shl(byte, word.type(first)))
        return word

    return instruction


def _define(operation: Any, instruction: Instruction, result: Any = None) -> None:
    def typer(left: Any, right: Any) -> Any:
        fits = isinstance(left, _VectorType) and (right == left or isinstance(right, types.Number))
        return (result or left) if fits else None

    def build(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        right = _spread(context, builder, arguments[1], signature.args[1], signature.args[0])
        return instruction(builder, signature.args[0].lane, arguments[0], right)

    type_callable(operation)(lambda context: typer)
    for right_type in (_VectorType, types.Number):
        lower_builtin(operation, _VectorType, right_type)(build)


for _operations, _instruction in (
    ((operator.add, operator.iadd), _arithmetic("fadd", "add")),
    ((operator.sub, operator.isub), _arithmetic("fsub", "sub")),
    ((operator.mul, operator.imul), _arithmetic("fmul", "mul")),
    ((operator.truediv,), _arithmetic("fdiv")),
    ((operator.and_,), _arithmetic("", "and_")),
    ((operator.xor,), _arithmetic("", "xor")),
    ((operator.lshift,), _arithmetic("", "shl")),
    ((operator.rshift,), _shift_right),
    ((max,), _choose(">")),
    ((min,), _choose("<")),
):
    for _operation in _operations:
        _define(_operation, _instruction)
_define(operator.lt, _compare("<"), types.uint32)
_define(operator.gt, _compare(">"), types.uint32)

load, load_row, store, filled = intrinsic(_load), intrinsic(_load_row), intrinsic(_store), intrinsic(_filled)
convert, reinterpret, masked = intrinsic(_convert), intrinsic(_reinterpret), intrinsic(_masked)
load_half = intrinsic(_load_half)
store_row, prefetch, transpose = intrinsic(_store_row), intrinsic(_prefetch), intrinsic(_transpose)
magnitude, nearest, root = _lane_function("fabs"), _lane_function("rint"), _lane_function("sqrt")
lane_sum, lane_product = _reduction(_arithmetic("fadd", "add")), _reduction(_arithmetic("fmul"))
lane_max, byte_sums, count_ones = _reduction(_choose(">")), intrinsic(_byte_sums), intrinsic(_count_ones)
