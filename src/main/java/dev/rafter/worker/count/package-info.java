/** The untimed pass: runs an instrumented step through a model of the caches, and scales a sample up to a whole run. */
@NullMarked
package dev.rafter.worker.count;

import org.jspecify.annotations.NullMarked;
