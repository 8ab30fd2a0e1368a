/** MG: multigrid on a periodic cube. */
@NullMarked
package dev.rafter.kernels.npb.mg;

import org.jspecify.annotations.NullMarked;
