/** MG on a GPU. */
@NullMarked
package dev.rafter.kernels.npb.mg.gpu;

import org.jspecify.annotations.NullMarked;
