/** Rewrites a benchmark's step so that its phases are timed and counted apart. */
@NullMarked
package dev.rafter.worker.phases;

import org.jspecify.annotations.NullMarked;
