/** The product of two big integers, by three algorithms. */
@NullMarked
package dev.rafter.kernels.bigmul;

import org.jspecify.annotations.NullMarked;
