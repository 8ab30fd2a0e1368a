/** The status bar, and the banners for failures and notes. */
@NullMarked
package dev.rafter.ui.status;

import org.jspecify.annotations.NullMarked;
