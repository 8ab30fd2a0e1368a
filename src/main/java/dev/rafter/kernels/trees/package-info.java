/** What the two learners of decision trees share: the data, its readers, the finished tree and the sorts. */
@NullMarked
package dev.rafter.kernels.trees;

import org.jspecify.annotations.NullMarked;
