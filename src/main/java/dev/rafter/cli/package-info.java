/** The command line: a file a command, and the reports that they print. */
@NullMarked
package dev.rafter.cli;

import org.jspecify.annotations.NullMarked;
