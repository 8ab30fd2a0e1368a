/** Rafter, a roofline workbench. Only {@link dev.rafter.api} is public Java API; every other package is internal. */
@NullMarked
package dev.rafter;

import org.jspecify.annotations.NullMarked;
