"""Runs pyopencl's reduction, scan and sorts on 65,536 elements, and checks each result."""

import numpy as np
import pyopencl as cl
import pyopencl.array as cl_array
from pyopencl.algorithm import RadixSort
from pyopencl.bitonic_sort import BitonicSort
from pyopencl.scan import InclusiveScanKernel

context = cl.create_some_context(interactive=False)
queue = cl.CommandQueue(context)
data = np.random.default_rng(1).integers(0, 1 << 14, 1 << 16, dtype=np.int32)


def on_device():
    return cl_array.to_device(queue, data)


def expect(name, result, wanted):
    assert np.array_equal(result.get(), wanted), name
    print(name, "is right")


expect("reduction", cl_array.sum(on_device()), data.sum())
expect("scan", InclusiveScanKernel(context, np.int32, "a+b", "0")(on_device()), data.cumsum())
radix = RadixSort(context, "int *keys", key_expr="keys[i]", sort_arg_names=["keys"])
expect("radix sort", radix(on_device(), key_bits=14)[0][0], np.sort(data))
expect("bitonic sort", BitonicSort(context)(on_device())[0], np.sort(data))
