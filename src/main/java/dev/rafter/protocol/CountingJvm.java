package dev.rafter.protocol;

import java.util.List;

/** What the JVM that counts a step needs, beyond the flags of every worker. */
public final class CountingJvm {
    /** Probes make methods longer. They must still be compiled and inlined, or vectors would be boxed. */
    public static final List<String> JVM_FLAGS = List.of("-XX:-DontCompileHugeMethods", "-XX:FreqInlineSize=700");

    private CountingJvm() {}
}
