/** New, Open, Save and Export for studies and kernels, and the settings that are remembered. */
@NullMarked
package dev.rafter.ui.studies;

import org.jspecify.annotations.NullMarked;
