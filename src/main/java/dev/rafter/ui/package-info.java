/** The window: a package for each pane, with a view that binds and a view model that decides. */
@NullMarked
package dev.rafter.ui;

import org.jspecify.annotations.NullMarked;
