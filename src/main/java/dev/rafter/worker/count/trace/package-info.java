/** Records what instrumented code does, thread by thread, and replays it through the cache model. */
@NullMarked
package dev.rafter.worker.count.trace;

import org.jspecify.annotations.NullMarked;
