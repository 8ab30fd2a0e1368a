/** Times a whole program, and asks Linux's {@code perf} for its counts. */
@NullMarked
package dev.rafter.worker.program;

import org.jspecify.annotations.NullMarked;
