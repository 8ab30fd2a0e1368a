/** Runs one step over a range of sizes or thread counts, and shows the result. */
@NullMarked
package dev.rafter.ui.sweep;

import org.jspecify.annotations.NullMarked;
