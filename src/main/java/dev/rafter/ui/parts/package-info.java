/** Small controls and habits that several panes share. */
@NullMarked
package dev.rafter.ui.parts;

import org.jspecify.annotations.NullMarked;
