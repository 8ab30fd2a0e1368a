/** New, Open, Save and Export, and the settings that are remembered. */
@NullMarked
package dev.rafter.ui.studies;

import org.jspecify.annotations.NullMarked;
