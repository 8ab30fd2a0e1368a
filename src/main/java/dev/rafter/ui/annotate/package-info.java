/** Annotating a chart in the window: the tools, the gestures, and the changes that they make to a study. */
@NullMarked
package dev.rafter.ui.annotate;

import org.jspecify.annotations.NullMarked;
