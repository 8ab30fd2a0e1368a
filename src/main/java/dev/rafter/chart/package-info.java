/**
 * Figures and their export. {@link dev.rafter.chart.Figures} describes a figure in the units of its data, {@link
 * dev.rafter.chart.Drawing} lays it out at a size and paints it, and the window and the exports differ only in the
 * surface that they paint on.
 */
@NullMarked
package dev.rafter.chart;

import org.jspecify.annotations.NullMarked;
