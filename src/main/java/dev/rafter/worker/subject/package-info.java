/** What timing and counting see of a CPU kernel, whether it is a built-in step or a user's own. */
@NullMarked
package dev.rafter.worker.subject;

import org.jspecify.annotations.NullMarked;
