/** Satellite orbits by SGP4 and SDP4. Lengths are in Earth radii, times in minutes and angles in radians, unless said otherwise. */
@NullMarked
package dev.rafter.kernels.sgp4;

import org.jspecify.annotations.NullMarked;
