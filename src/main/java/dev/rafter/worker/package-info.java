/** The child process. Only it loads kernels, so that whatever they do costs one run and no more. */
@NullMarked
package dev.rafter.worker;

import org.jspecify.annotations.NullMarked;
