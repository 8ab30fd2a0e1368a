package dev.rafter.protocol;

import java.util.List;

/** What the JVM that counts a step needs, beyond the flags of every worker. */
public final class CountingJvm {
    private static final String APART = "-XX:CompileCommand=dontinline,dev.rafter.worker.count.cache.";

    public static final List<String> JVM_FLAGS = List.of(
            // Probes make methods longer. They must still be compiled and inlined, or vectors would be boxed.
            "-XX:-DontCompileHugeMethods",
            "-XX:FreqInlineSize=700",
            // In one piece the cache model takes a fifth of a second to compile, each time that a cache first fills.
            "-XX:CompileCommand=quiet",
            APART + "CacheCopy::lookUp",
            APART + "CacheCopy::fetch",
            APART + "CacheCopy::dirty",
            APART + "CacheCopy::takeWriteBack",
            APART + "Shadow::use",
            // Only Linux has huge pages.
            "-XX:+IgnoreUnrecognizedVMOptions",
            "-XX:+UseTransparentHugePages");

    private CountingJvm() {}
}
