/** Times a whole program, and asks Linux's {@code perf} for the counts of one, or of a C function. */
@NullMarked
package dev.rafter.worker.program;

import org.jspecify.annotations.NullMarked;
