/**
 * Evidence in, ranked findings out. A rule is a pure function, and never sees the name of a kernel or a step, so that
 * anyone's code gets the same advice.
 */
@NullMarked
package dev.rafter.advice;

import org.jspecify.annotations.NullMarked;
