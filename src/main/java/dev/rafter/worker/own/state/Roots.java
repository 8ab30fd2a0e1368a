package dev.rafter.worker.own.state;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Where a kernel's data starts.
 *
 * @param classes the kernel's own, for their static fields, with its main class first
 * @param instance the object whose method is timed
 * @param named arguments and results, by the names that the user knows them by
 */
public record Roots(List<Class<?>> classes, @Nullable Object instance, Map<String, Object> named) {}
