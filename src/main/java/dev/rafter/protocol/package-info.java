/** The jobs and events that pass between Rafter and its worker. Internal: both ends are always the same build. */
@NullMarked
package dev.rafter.protocol;

import org.jspecify.annotations.NullMarked;
