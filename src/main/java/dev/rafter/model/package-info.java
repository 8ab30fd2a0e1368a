/**
 * Immutable records and the roofline mathematics. Figures are in base units, and an unknown one is null, never zero.
 *
 * <p>The names of the components of {@link dev.rafter.model.Study} and of all that it holds are the fields of the
 * study format. Renaming one changes the format.
 */
@NullMarked
package dev.rafter.model;

import org.jspecify.annotations.NullMarked;
