/** A model of a machine's caches, which takes addresses and books traffic to the sites that cause it. */
@NullMarked
package dev.rafter.worker.count.cache;

import org.jspecify.annotations.NullMarked;
