/** "What if the cache were this size?" */
@NullMarked
package dev.rafter.ui.whatif;

import org.jspecify.annotations.NullMarked;
