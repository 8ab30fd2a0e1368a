/** What Rafter keeps on disk: studies, their data as CSV, and the user's settings. */
@NullMarked
package dev.rafter.files;

import org.jspecify.annotations.NullMarked;
