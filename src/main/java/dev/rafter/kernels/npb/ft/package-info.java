/** FT: diffusion by three-dimensional Fourier transforms. */
@NullMarked
package dev.rafter.kernels.npb.ft;

import org.jspecify.annotations.NullMarked;
