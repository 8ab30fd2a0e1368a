/** Checks a step's answer and times it. */
@NullMarked
package dev.rafter.worker.timing;

import org.jspecify.annotations.NullMarked;
