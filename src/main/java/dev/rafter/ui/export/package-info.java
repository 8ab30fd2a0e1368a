/** The dialog that exports a chart, the table or the report. */
@NullMarked
package dev.rafter.ui.export;

import org.jspecify.annotations.NullMarked;
