/** The dialog that shows a machine's hardware and roofs, and corrects its theoretical ones. */
@NullMarked
package dev.rafter.ui.machine;

import org.jspecify.annotations.NullMarked;
