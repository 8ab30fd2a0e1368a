/** What a GPU step of several kernels is written against. It describes arrays and launches, and the worker makes them. */
@NullMarked
package dev.rafter.kernels.gpu.phases;

import org.jspecify.annotations.NullMarked;
