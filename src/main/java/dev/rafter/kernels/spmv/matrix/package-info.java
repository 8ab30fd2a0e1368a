/** Sparse matrices: their formats, their sources and their reordering. None of it is timed. */
@NullMarked
package dev.rafter.kernels.spmv.matrix;

import org.jspecify.annotations.NullMarked;
