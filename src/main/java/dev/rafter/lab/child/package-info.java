/** Starts a worker JVM, talks to it, and explains how it died. */
@NullMarked
package dev.rafter.lab.child;

import org.jspecify.annotations.NullMarked;
