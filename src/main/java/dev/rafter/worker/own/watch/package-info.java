/** Keeps an eye on a user's kernel while it runs: its faults, its output and its threads. */
@NullMarked
package dev.rafter.worker.own.watch;

import org.jspecify.annotations.NullMarked;
