/** The device, the threads, Run, Stop and Export. */
@NullMarked
package dev.rafter.ui.toolbar;

import org.jspecify.annotations.NullMarked;
