/** The list of kernels with their ladders, and the parameters of the chosen one. */
@NullMarked
package dev.rafter.ui.kernels;

import org.jspecify.annotations.NullMarked;
