/** The full screen: a study's rounds as slides, replayed or measured live, with the class's guess before each. */
@NullMarked
package dev.rafter.ui.present;

import org.jspecify.annotations.NullMarked;
