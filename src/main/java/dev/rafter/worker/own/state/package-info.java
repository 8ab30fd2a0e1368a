/** Reads the data that a kernel holds, and puts it back as it was. */
@NullMarked
package dev.rafter.worker.own.state;

import org.jspecify.annotations.NullMarked;
