"""SIMD arithmetic on whole rows of the network at once.

Each function is plain NumPy, with a twin in LLVM's vector instructions for compiled callers,
since Numba's own loops over such short rows are several times slower.
"""

from typing import Any

import numpy as np
from llvmlite import ir  # type: ignore[import-untyped]
from numba import extending, types
from numpy.typing import NDArray

LANES = 64
Net = NDArray[Any]
"""Rows of LANES numbers: 16-bit integers in play, and floats only in training."""

_intrinsic: Any = extending.intrinsic
_overload: Any = extending.overload
_Rows: Any = types.UniTuple


def add_rows(net: Net, into: int, rows: tuple[int, ...]) -> None:
    net[into] = net[list(rows)].sum(axis=0)


def relu_dot(net: Net, output: int, rows: tuple[int, ...]) -> Any:
    """The positive part of the rows' sum, weighted by the `output` row."""
    return int(np.maximum(net[list(rows)].sum(axis=0), 0) @ net[output].astype(np.int64))


def count_bits(bits: int) -> int:
    return int(bits).bit_count()


def _row(context: Any, builder: Any, kind: Any, net: Any, at: Any) -> Any:
    data = context.make_array(kind)(context, builder, net).data
    vector = ir.VectorType(context.get_data_type(kind.dtype), LANES)
    return builder.bitcast(
        builder.gep(data, [builder.mul(at, at.type(LANES))]), vector.as_pointer()
    )


def _sum(context: Any, builder: Any, signature: Any, args: Any) -> Any:
    kind, total = signature.args[0], None
    add = builder.fadd if kind.dtype == types.float32 else builder.add
    for place in range(len(signature.args[2])):
        at = builder.extract_value(args[2], place)
        row = builder.load(_row(context, builder, kind, args[0], at), align=2)
        total = row if total is None else add(total, row)
    return total


def _add_rows(typing: Any, net: Any, into: Any, rows: Any) -> Any:
    def build(context: Any, builder: Any, signature: Any, args: Any) -> None:
        target = _row(context, builder, net, args[0], args[1])
        builder.store(_sum(context, builder, signature, args), target, align=2)

    return types.void(net, types.int64, _Rows(types.int64, len(rows))), build


def _relu_dot(typing: Any, net: Any, output: Any, rows: Any) -> Any:
    floats = net.dtype == types.float32

    def build(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        total = _sum(context, builder, signature, args)
        weights = builder.load(_row(context, builder, net, args[0], args[1]), align=2)
        zero = ir.Constant(total.type, None)
        compare = builder.fcmp_ordered if floats else builder.icmp_signed
        active = builder.select(compare(">", total, zero), total, zero)
        if floats:
            product, name = builder.fmul(active, weights), f"fadd.v{LANES}f32"
            operands, flags = [ir.FloatType()(0), product], ("reassoc",)
        else:
            wide = ir.VectorType(ir.IntType(32), LANES)
            product = builder.mul(builder.sext(active, wide), builder.sext(weights, wide))
            operands, name, flags = [product], f"add.v{LANES}i32", ()  # type: ignore[assignment]
        shape = ir.FunctionType(product.type.element, [operand.type for operand in operands])
        reduce = builder.module.declare_intrinsic(f"llvm.vector.reduce.{name}", fnty=shape)
        return builder.call(reduce, operands, fastmath=flags)

    result = types.float32 if floats else types.int32
    return result(net, types.int64, _Rows(types.int64, len(rows))), build


def _count_bits(typing: Any, bits: Any) -> Any:
    return types.int64(types.int64), lambda context, builder, _, args: builder.ctpop(args[0])


_ADD, _RELU_DOT, _COUNT = map(_intrinsic, (_add_rows, _relu_dot, _count_bits))
_INLINED = {"jit_options": {"forceinline": True, "_nrt": False}, "strict": False}
_overload(add_rows, **_INLINED)(
    lambda net, into, rows: lambda net, into, rows: _ADD(net, into, rows)
)
_overload(relu_dot, **_INLINED)(
    lambda net, out, rows: lambda net, out, rows: _RELU_DOT(net, out, rows)
)
_overload(count_bits, **_INLINED)(lambda bits: lambda bits: _COUNT(bits))
