package dev.rafter.protocol;

import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;

/** A step with all of its parameters, validated. */
public record Trial(String kernel, String step, Map<String, String> params, int threads) {
    public Trial {
        params = Collections.unmodifiableMap(new TreeMap<>(params));
    }
}
