/** The built-in kernels: a package for each kernel, and a file for each step of its ladder. */
@NullMarked
package dev.rafter.kernels;

import org.jspecify.annotations.NullMarked;
