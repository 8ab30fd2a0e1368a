/** Matrix transposition. */
@NullMarked
package dev.rafter.kernels.transpose;

import org.jspecify.annotations.NullMarked;
