/** The table of runs. */
@NullMarked
package dev.rafter.ui.runs;

import org.jspecify.annotations.NullMarked;
