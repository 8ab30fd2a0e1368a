/** Compiles a user's own kernel, sets it up, and watches it run. */
@NullMarked
package dev.rafter.worker.own;

import org.jspecify.annotations.NullMarked;
