/** IS: the ranks of whole-number keys. */
@NullMarked
package dev.rafter.kernels.npb.is;

import org.jspecify.annotations.NullMarked;
