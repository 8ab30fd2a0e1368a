package dev.rafter.model;

import java.util.List;
import java.util.Map;

/**
 * What a kernel made of a user's file.
 *
 * @param dataBytes the size of the data in the step that has most
 * @param options for each text parameter, the values that it could have
 * @param warnings sentences on what was assumed or passed over
 */
public record Contents(double dataBytes, Map<String, List<String>> options, List<String> warnings) {}
