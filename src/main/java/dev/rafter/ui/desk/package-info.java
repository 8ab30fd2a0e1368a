/** What all the panes share: the study, the selection, the next request and the work in progress. No controls. */
@NullMarked
package dev.rafter.ui.desk;

import org.jspecify.annotations.NullMarked;
