/** What the author of a kernel writes against. This is Rafter's only public Java API. */
@NullMarked
package dev.rafter.api;

import org.jspecify.annotations.NullMarked;
