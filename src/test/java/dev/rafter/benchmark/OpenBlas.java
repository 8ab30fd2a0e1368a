package dev.rafter.benchmark;

import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_DOUBLE;
import static java.lang.foreign.ValueLayout.JAVA_INT;

import dev.rafter.kernels.Inputs;
import dev.rafter.model.Samples;
import java.io.IOException;
import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.SymbolLookup;
import java.lang.invoke.MethodHandle;
import java.util.ArrayList;

/** Times the system's {@code dgemm} on the same inputs as Rafter's. */
final class OpenBlas {
    private static final int ROW_MAJOR = 101;
    private static final int NO_TRANSPOSE = 111;

    private final MethodHandle setThreads;
    private final MethodHandle dgemm;

    OpenBlas() throws IOException {
        try {
            SymbolLookup library = SymbolLookup.libraryLookup("libopenblas.so.0", Arena.global());
            setThreads = Linker.nativeLinker()
                    .downcallHandle(
                            library.findOrThrow("openblas_set_num_threads"), FunctionDescriptor.ofVoid(JAVA_INT));
            dgemm = Linker.nativeLinker()
                    .downcallHandle(
                            library.findOrThrow("cblas_dgemm"),
                            FunctionDescriptor.ofVoid(
                                    JAVA_INT,
                                    JAVA_INT,
                                    JAVA_INT,
                                    JAVA_INT,
                                    JAVA_INT,
                                    JAVA_INT,
                                    JAVA_DOUBLE,
                                    ADDRESS,
                                    JAVA_INT,
                                    ADDRESS,
                                    JAVA_INT,
                                    JAVA_DOUBLE,
                                    ADDRESS,
                                    JAVA_INT));
        } catch (IllegalArgumentException missing) {
            throw new IOException(missing.getMessage(), missing);
        }
    }

    /** Like Rafter's steps it computes C += A·B, and the first calls are not counted. */
    double medianSeconds(int n, int threads) throws Throwable {
        setThreads.invoke(threads);
        try (Arena arena = Arena.ofConfined()) {
            MemorySegment a = arena.allocateFrom(JAVA_DOUBLE, Inputs.take(Inputs.stream(1), n * n));
            MemorySegment b = arena.allocateFrom(JAVA_DOUBLE, Inputs.take(Inputs.stream(2), n * n));
            MemorySegment c = arena.allocate(JAVA_DOUBLE, (long) n * n);
            var seconds = new ArrayList<Double>();
            for (int call = 0; call < 14; call++) {
                long start = System.nanoTime();
                dgemm.invoke(ROW_MAJOR, NO_TRANSPOSE, NO_TRANSPOSE, n, n, n, 1.0, a, n, b, n, 1.0, c, n);
                seconds.add((System.nanoTime() - start) * 1e-9);
            }
            // Its idle threads spin for a while, which must not fall into Rafter's turn.
            Thread.sleep(500);
            return Samples.median(seconds.subList(5, seconds.size()));
        }
    }
}
