/** The source of a step, and its difference from the step before. */
@NullMarked
package dev.rafter.ui.code;

import org.jspecify.annotations.NullMarked;
