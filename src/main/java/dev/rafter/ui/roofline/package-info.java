/** The roofline of the whole study, and the choice of memory level. */
@NullMarked
package dev.rafter.ui.roofline;

import org.jspecify.annotations.NullMarked;
