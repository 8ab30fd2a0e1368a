/** A study told as a document, in HTML or Markdown. */
@NullMarked
package dev.rafter.report;

import org.jspecify.annotations.NullMarked;
