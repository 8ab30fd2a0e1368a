/** The background executor: it starts workers, keeps what they measured, and writes runs into a study. */
@NullMarked
package dev.rafter.lab;

import org.jspecify.annotations.NullMarked;
