/** The terms of the field, explained where they appear. */
@NullMarked
package dev.rafter.ui.terms;

import org.jspecify.annotations.NullMarked;
