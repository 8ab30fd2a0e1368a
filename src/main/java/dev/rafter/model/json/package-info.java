/** How the model's records are spelled in JSON: in studies, in the stored roofs and between processes. */
@NullMarked
package dev.rafter.model.json;

import org.jspecify.annotations.NullMarked;
