/** Asks the operating system what the CPU is. Nothing here measures. */
@NullMarked
package dev.rafter.worker.hardware;

import org.jspecify.annotations.NullMarked;
