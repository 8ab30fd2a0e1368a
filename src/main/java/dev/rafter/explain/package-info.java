/** Words for the model: names, verdicts, findings and arithmetic, the same in the window, the terminal and exports. */
@NullMarked
package dev.rafter.explain;

import org.jspecify.annotations.NullMarked;
