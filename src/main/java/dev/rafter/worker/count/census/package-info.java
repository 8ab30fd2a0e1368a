/**
 * The exact pass: each thread counts how often it runs each basic block, and what a block does is read from its
 * bytecode.
 */
@NullMarked
package dev.rafter.worker.count.census;

import org.jspecify.annotations.NullMarked;
