/** FT on a GPU. */
@NullMarked
package dev.rafter.kernels.npb.ft.gpu;

import org.jspecify.annotations.NullMarked;
