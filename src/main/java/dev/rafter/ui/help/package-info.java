/** The Help menu's pages. */
@NullMarked
package dev.rafter.ui.help;

import org.jspecify.annotations.NullMarked;
