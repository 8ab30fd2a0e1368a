/** What a user's code calls in place of the JDK, or beside it, once {@link dev.rafter.worker.own.hooks.Rewriter} has been over it. */
@NullMarked
package dev.rafter.worker.own.hooks;

import org.jspecify.annotations.NullMarked;
