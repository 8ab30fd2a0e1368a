/** Follows a kernel's data through its bytecode, to tell what steers its work and what is only a step on the way. */
@NullMarked
package dev.rafter.worker.own.flow;

import org.jspecify.annotations.NullMarked;
