/** Opens a run's figures into their formulas. */
@NullMarked
package dev.rafter.ui.arithmetic;

import org.jspecify.annotations.NullMarked;
