/** Finds the loads, stores, arithmetic and loops in bytecode, and puts probes beside them. */
@NullMarked
package dev.rafter.worker.count.code;

import org.jspecify.annotations.NullMarked;
