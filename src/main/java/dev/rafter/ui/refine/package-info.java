/** Successive refinement: target, measure, diagnose, change, compare. */
@NullMarked
package dev.rafter.ui.refine;

import org.jspecify.annotations.NullMarked;
