/** All-pairs gravity on a GPU. Each step launches and declares one source in {@code gpu/nbody}. */
@NullMarked
package dev.rafter.kernels.nbody.gpu;

import org.jspecify.annotations.NullMarked;
