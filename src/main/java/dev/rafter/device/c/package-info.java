/** Finds the machine's C compiler, builds with it, and calls what it built. */
@NullMarked
package dev.rafter.device.c;

import org.jspecify.annotations.NullMarked;
