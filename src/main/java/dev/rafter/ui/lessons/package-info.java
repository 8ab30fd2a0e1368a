/** The pane that plays a lesson, and how it drives the desk. */
@NullMarked
package dev.rafter.ui.lessons;

import org.jspecify.annotations.NullMarked;
