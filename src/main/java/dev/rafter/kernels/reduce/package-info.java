/** The sum of an array. */
@NullMarked
package dev.rafter.kernels.reduce;

import org.jspecify.annotations.NullMarked;
