/** The node that shows a figure in the window. */
@NullMarked
package dev.rafter.ui.chart;

import org.jspecify.annotations.NullMarked;
