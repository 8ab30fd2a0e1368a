package dev.rafter.worker.c;

import static java.lang.foreign.ValueLayout.JAVA_DOUBLE;

import dev.rafter.device.c.CCompiler;
import dev.rafter.device.c.CLibrary;
import dev.rafter.device.c.CompilerSearch;
import dev.rafter.kernels.Answer;
import dev.rafter.kernels.CKernel;
import dev.rafter.kernels.Inputs;
import dev.rafter.kernels.Kernels;
import dev.rafter.model.Build;
import dev.rafter.model.Run;
import dev.rafter.model.RunBuilder;
import dev.rafter.model.Source;
import dev.rafter.protocol.Event;
import dev.rafter.protocol.Trial;
import dev.rafter.worker.timing.TrialRunner;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.DoubleSupplier;
import java.util.stream.LongStream;

/** Builds a built-in C step, checks its answer, times it, and checks the answer again. */
final class VariantTrial {

    /** Arrays start on a cache line, and this far past the one before, so that they do not all meet in the same sets. */
    private static final long GAP_BYTES = 9 * 64;

    private record Built(Source source, Build build) {}

    /** A worker that verifies runs each step at several sizes. */
    private static final Map<Built, CLibrary> LOADED = new ConcurrentHashMap<>();

    private final CKernel kernel;
    private final CStep step;
    private final CLibrary library;
    private final int n;
    private final MemorySegment output;
    private final Object[] arguments;

    private VariantTrial(CKernel kernel, CStep step, CLibrary library, int n, Arena arena) {
        this.kernel = kernel;
        this.step = step;
        this.library = library;
        this.n = n;
        long bytes = Double.BYTES * kernel.length(n);
        long pitch = Math.ceilDiv(bytes, 64) * 64 + GAP_BYTES;
        MemorySegment memory = library.allocate(pitch * (kernel.inputs() + 1), arena);
        var all = new ArrayList<Object>(List.of(n));
        for (int input = 0; input < kernel.inputs(); input++) {
            MemorySegment array = memory.asSlice(input * pitch, bytes);
            fill(array, Inputs.stream(input + 1L));
            all.add(array);
        }
        output = memory.asSlice(kernel.inputs() * pitch, bytes);
        all.add(output);
        arguments = all.toArray();
    }

    static Run run(Trial trial, double budgetSeconds, Consumer<Event> events) {
        CKernel kernel = Kernels.named(trial.kernel()).inC().orElseThrow();
        CStep step = CStep.named(trial.step()).orElseThrow();
        CCompiler compiler = CompilerSearch.here().compiler();
        Build build = compiler.build(step.model(), trial.params());
        CLibrary library = LOADED.computeIfAbsent(
                new Built(step.source(trial.kernel()), build), built -> compiler.load(built.source(), build));
        int n = Integer.parseInt(Objects.requireNonNull(trial.params().get("n")));
        RunBuilder run = TrialRunner.declared(trial, kernel.work(n));
        Timing.place(run, library, build, trial.threads());
        try (Arena arena = Arena.ofConfined()) {
            var problem = new VariantTrial(kernel, step, library, n, arena);
            var timing = new Timing(library.procedure(trial.kernel(), problem.arguments), null, run, events);
            Answer answer = problem.answerOf(timing::callOnce);
            if (answer.mismatch().isEmpty() && budgetSeconds > 0) {
                answer = problem.answerOf(() -> timing.sample(budgetSeconds));
            }
            return TrialRunner.judged(run, answer);
        }
    }

    private Answer answerOf(Runnable calls) {
        // What the calls leave unwritten then fails the check.
        fill(output, () -> Double.NaN);
        inRegion("enter");
        calls.run();
        inRegion("leave");
        return kernel.check(
                n,
                LongStream.range(0, kernel.length(n))
                        .mapToDouble(index -> output.getAtIndex(JAVA_DOUBLE, index))
                        .iterator()::nextDouble);
    }

    private void inRegion(String function) {
        if (step == CStep.OPENACC_DATA) {
            library.procedure(function, arguments).run();
        }
    }

    private static void fill(MemorySegment array, DoubleSupplier values) {
        for (long index = 0; index < array.byteSize() / Double.BYTES; index++) {
            array.setAtIndex(JAVA_DOUBLE, index, values.getAsDouble());
        }
    }
}
