/** Lessons: their text format, and what their pages say on a given machine. Nothing here runs anything. */
@NullMarked
package dev.rafter.lesson;

import org.jspecify.annotations.NullMarked;
