"""Turns a sparse matrix with the given number of columns into a dense one, with silx."""

import sys

import numpy as np
from scipy.sparse import csr_matrix
from silx.opencl.sparse import CSR

dense = np.eye(16, int(sys.argv[1]), dtype=np.float32)
sparse = csr_matrix(dense)
result = CSR(dense.shape, max_nnz=sparse.nnz).densify(sparse.data, sparse.indices, sparse.indptr)
print("right" if np.array_equal(result, dense) else "wrong")
