package dev.rafter.benchmark;

import static dev.rafter.benchmark.Tables.header;
import static dev.rafter.benchmark.Tables.ratio;
import static dev.rafter.benchmark.Tables.row;
import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import dev.rafter.kernels.bigmul.Operands;
import dev.rafter.lab.Effort;
import dev.rafter.lab.Lab;
import dev.rafter.lab.Plan;
import dev.rafter.lab.Request;
import dev.rafter.lab.child.Heap;
import dev.rafter.lab.child.JvmOptions;
import dev.rafter.lab.child.Workers;
import dev.rafter.model.Inventory;
import dev.rafter.model.KernelInfo;
import dev.rafter.model.Run;
import dev.rafter.model.Samples;
import dev.rafter.protocol.Event;
import dev.rafter.protocol.Job;
import dev.rafter.protocol.Trial;
import dev.rafter.text.Units;
import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.SymbolLookup;
import java.lang.invoke.MethodHandle;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeSet;
import java.util.function.BinaryOperator;

/** {@code bigmul:best} beside BigInteger and the system's GMP, on the same operands. */
final class BigmulBenchmark {
    private static final int BITS = 1 << 24;

    /** BigInteger takes seconds for each product. */
    private static final int TURNS = 2;

    private static final String MULTIPLY = "`BigInteger.multiply`";

    private record Contender(String name, int threads) {}

    private final Operands operands = Operands.generated(BITS, "random");
    private final BigInteger a = number(operands.a());
    private final BigInteger b = number(operands.b());
    private final Map<Contender, Double> best = new LinkedHashMap<>();
    private BigInteger product;

    private BigmulBenchmark() {}

    static void run(Lab lab) throws Throwable {
        var benchmark = new BigmulBenchmark();
        for (int turn = 0; turn < TURNS; turn++) {
            benchmark.turn(lab);
        }
        header("2²⁴ bits", "Threads", "Time", "Times as fast as " + MULTIPLY, "As GMP");
        double jdk = benchmark.best.get(new Contender(MULTIPLY, 1));
        Optional<Double> gmp = Optional.ofNullable(benchmark.best.get(new Contender("GMP", 1)));
        benchmark.best.forEach((contender, seconds) -> row(
                contender.name(),
                contender.threads(),
                Units.seconds(seconds),
                ratio(jdk / seconds),
                gmp.map(peer -> ratio(peer / seconds)).orElse("–")));
    }

    private void turn(Lab lab) throws Throwable {
        int all = lab.inventory().hardware().threads();
        for (int threads : new TreeSet<>(List.of(1, all))) {
            Run run = timed(lab.inventory(), threads);
            if (!run.succeeded()) {
                throw new IllegalStateException("bigmul:best failed: " + run.error());
            }
            best.merge(new Contender("`bigmul:best`", threads), run.time(), Math::min);
        }
        jdk(new Contender(MULTIPLY, 1), BigInteger::multiply);
        jdk(new Contender("`BigInteger.parallelMultiply`", all), BigInteger::parallelMultiply);
        gmp();
    }

    /** The timing of {@code rafter run} with time for more repeats, and without the counting that follows it. */
    private static Run timed(Inventory cpu, int threads) throws InterruptedException {
        Plan plan = Plan.of(cpu, new Request("bigmul", KernelInfo.BEST, Map.of("n", "" + BITS), threads, null));
        var trial = new Trial("bigmul", plan.step().id(), plan.params(), threads);
        return Workers.STANDARD
                .ask(
                        new Job.Time(trial, 5),
                        Event.Timed.class,
                        JvmOptions.timing(new Heap(plan.dataBytes(), cpu.memoryBytes()), trial),
                        Effort.STANDARD.timeout(),
                        _ -> {})
                .run();
    }

    /** Shorter products come first, for the JIT. */
    private void jdk(Contender contender, BinaryOperator<BigInteger> multiply) {
        for (int call = 0; call < 5; call++) {
            product = multiply.apply(a.shiftRight(BITS - BITS / 16), b.shiftRight(BITS - BITS / 16));
        }
        long start = System.nanoTime();
        product = multiply.apply(a, b);
        best.merge(contender, (System.nanoTime() - start) * 1e-9, Math::min);
    }

    /** Its limbs are ours on any 64-bit Unix. Its product is held against BigInteger's. */
    private void gmp() throws Throwable {
        try (Arena arena = Arena.ofConfined()) {
            SymbolLookup library;
            try {
                library = SymbolLookup.libraryLookup("libgmp.so.10", arena);
            } catch (IllegalArgumentException missing) {
                System.err.println("Left out GMP: " + missing.getMessage() + ". On Debian: apt install libgmp10");
                return;
            }
            MethodHandle multiply = Linker.nativeLinker()
                    .downcallHandle(
                            library.findOrThrow("__gmpn_mul_n"),
                            FunctionDescriptor.ofVoid(ADDRESS, ADDRESS, ADDRESS, JAVA_LONG));
            MemorySegment x = arena.allocateFrom(JAVA_LONG, operands.a());
            MemorySegment y = arena.allocateFrom(JAVA_LONG, operands.b());
            MemorySegment result = arena.allocate(JAVA_LONG, 2L * operands.limbs());
            var seconds = new ArrayList<Double>();
            for (int call = 0; call < 9; call++) {
                long start = System.nanoTime();
                multiply.invoke(result, x, y, (long) operands.limbs());
                seconds.add((System.nanoTime() - start) * 1e-9);
            }
            if (!number(result.toArray(JAVA_LONG)).equals(product)) {
                throw new IllegalStateException("GMP and BigInteger disagree");
            }
            best.merge(new Contender("GMP", 1), Samples.median(seconds), Math::min);
        }
    }

    private static BigInteger number(long[] limbs) {
        ByteBuffer bytes = ByteBuffer.allocate(Long.BYTES * limbs.length);
        for (int i = limbs.length - 1; i >= 0; i--) {
            bytes.putLong(limbs[i]);
        }
        return new BigInteger(1, bytes.array());
    }
}
