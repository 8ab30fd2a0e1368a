package dev.rafter.worker.roofs;

import com.sun.management.ThreadMXBean;
import dev.rafter.api.Cpu;
import dev.rafter.model.Ceiling;
import dev.rafter.model.Precision;
import java.lang.management.ManagementFactory;
import java.util.function.Function;
import jdk.incubator.vector.DoubleVector;

/** A compiled {@link Chains} loop. */
final class ComputeLoad implements Load {
    private static final int ITERATIONS = 20_000;

    /** Enough short calls to take a method through every tier of the JIT. */
    private static final int WARM_UP_CALLS = 1500;

    /** The most chains in each attempt at compiling the loop. Eight still cover the latency on x86. */
    private static final int[] ATTEMPTS = {Integer.MAX_VALUE, 12, 12, 8};

    /**
     * The chains must cover the units' latency (2 units × 4 cycles on x86, 4 × 4 on Apple's cores) and still fit the
     * registers, of which SSE and AVX2 have 16, and AVX-512 and NEON 32.
     */
    private static final int ACCUMULATORS =
            System.getProperty("os.arch").equals("aarch64") || DoubleVector.SPECIES_PREFERRED.vectorBitSize() >= 512
                    ? 20
                    : 12;

    /** Five pairs leave x86 a general register for the loop's counter. */
    private static final int SCALAR_INTEGER_ACCUMULATORS = 10;

    private final Chains chains;
    private final Chains.Compiled loop;

    ComputeLoad(Chains wanted) {
        this(wanted, Chains::compile);
    }

    /**
     * The JIT leaves vectors on the heap now and then, and always in a loop that outgrows its budget. That shows as
     * allocation, and a fresh copy with fewer chains gets another go.
     */
    ComputeLoad(Chains wanted, Function<Chains, Chains.Compiled> compiler) {
        int attempt = 0;
        Chains tried;
        Chains.Compiled compiled;
        do {
            int accumulators = Math.min(wanted.accumulators(), ATTEMPTS[attempt++]);
            tried = new Chains(wanted.precision(), wanted.vector(), wanted.operation(), accumulators);
            compiled = compiler.apply(tried);
        } while (allocatesWhenWarm(compiled) && attempt < ATTEMPTS.length);
        chains = tried;
        loop = compiled;
    }

    private static boolean allocatesWhenWarm(Chains.Compiled loop) {
        var threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        for (int call = 0; call < WARM_UP_CALLS; call++) {
            run(loop, 16);
        }
        long before = threads.getCurrentThreadAllocatedBytes();
        run(loop, ITERATIONS);
        return threads.getCurrentThreadAllocatedBytes() - before >= ITERATIONS;
    }

    /** The scalar ceiling uses FMA where there is one: {@code Math.fma} lets scalar code do so too. */
    static ComputeLoad of(Precision precision, Ceiling ceiling) {
        boolean vector = ceiling != Ceiling.SCALAR;
        if (precision == Precision.INT) {
            return new ComputeLoad(new Chains(
                    precision,
                    vector,
                    Chains.Operation.ADD_THEN_XOR,
                    vector ? ACCUMULATORS : SCALAR_INTEGER_ACCUMULATORS));
        }
        boolean fused = Cpu.HAS_FMA && ceiling != Ceiling.SIMD;
        return new ComputeLoad(new Chains(
                precision, vector, fused ? Chains.Operation.FMA : Chains.Operation.MULTIPLY_OR_ADD, ACCUMULATORS));
    }

    @Override
    public double slice(int member) {
        run(loop, ITERATIONS);
        return (double) ITERATIONS * chains.operationsPerIteration();
    }

    private static void run(Chains.Compiled loop, int iterations) {
        if (Double.isNaN(loop.run(iterations, 1))) {
            throw new IllegalStateException("A roof loop computed NaN");
        }
    }
}
