/** Messages, units and the errors that users see. Open to every other package. */
@NullMarked
package dev.rafter.text;

import org.jspecify.annotations.NullMarked;
