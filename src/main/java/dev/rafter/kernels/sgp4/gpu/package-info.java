/** SGP4 on a GPU. */
@NullMarked
package dev.rafter.kernels.sgp4.gpu;

import org.jspecify.annotations.NullMarked;
