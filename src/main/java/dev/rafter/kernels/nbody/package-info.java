/** All-pairs gravity. */
@NullMarked
package dev.rafter.kernels.nbody;

import org.jspecify.annotations.NullMarked;
