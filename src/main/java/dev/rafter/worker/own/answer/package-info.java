/** Finds what one call of a user's kernel computed, and holds an edit's answer against round 1's. */
@NullMarked
package dev.rafter.worker.own.answer;

import org.jspecify.annotations.NullMarked;
