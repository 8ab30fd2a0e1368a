/** The Compare tab: one kernel in every programming model and device. */
@NullMarked
package dev.rafter.ui.compare;

import org.jspecify.annotations.NullMarked;
