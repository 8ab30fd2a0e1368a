/** The editor of a user's kernel, and the source of a step or a version with its difference from the one before. */
@NullMarked
package dev.rafter.ui.code;

import org.jspecify.annotations.NullMarked;
