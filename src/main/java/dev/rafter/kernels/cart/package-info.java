/** The classification trees of Breiman, Friedman, Olshen and Stone. */
@NullMarked
package dev.rafter.kernels.cart;

import org.jspecify.annotations.NullMarked;
