/** Lists, inspects and times C code: the built-in variants and users' files. */
@NullMarked
package dev.rafter.worker.c;

import org.jspecify.annotations.NullMarked;
