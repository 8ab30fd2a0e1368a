package dev.rafter.kernels.bigmul.gpu;

import dev.rafter.kernels.bigmul.Operands;
import dev.rafter.kernels.gpu.Simt;
import dev.rafter.kernels.gpu.phases.Call;
import dev.rafter.kernels.gpu.phases.Idioms;
import dev.rafter.kernels.gpu.phases.PhaseKernel;
import java.util.List;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;

/** A launch for each stage of the transform, and a thread for each butterfly. */
public final class Stages extends Transform {
    private static final PhaseKernel FORWARD = PhaseKernel.of("forward"), INVERSE = PhaseKernel.of("inverse");

    public static final List<PhaseKernel> KERNELS = List.of(SPREAD, FORWARD, POINTWISE, INVERSE, COMBINE);

    public Stages(Operands operands) {
        super(operands);
    }

    @Override
    public List<PhaseKernel> kernels() {
        return KERNELS;
    }

    @Override
    List<Call> stages(ToIntFunction<PhaseKernel> threads, boolean forward) {
        PhaseKernel kernel = forward ? FORWARD : INVERSE;
        List<Call> rising = IntStream.range(0, bits)
                .mapToObj(stage -> stage(kernel, threads.applyAsInt(kernel), 1 << stage, forward))
                .toList();
        return forward ? rising.reversed() : rising;
    }

    private Call stage(PhaseKernel kernel, int threads, int gap, boolean forward) {
        int rows = forward ? 2 * PRIMES : PRIMES, flies = rows * points / 2;
        return Call.covering(
                kernel,
                flies,
                threads,
                List.of(field, roots, bits, gap, flies, Call.FIRST_BLOCK),
                work(rows, gap, 1),
                s -> Idioms.oneEach(s, "fly >= flies", flies, threads, fly -> {
                    Simt.Array array = s.global("field").ints();
                    Simt.Index low = t -> 2 * fly.of(t) - fly.of(t) % gap, high = t -> low.of(t) + gap;
                    array.load("u = field[at]", low);
                    array.load("u = field[at]", high);
                    s.global("roots").ints().load("root = roots", t -> rootOf(low.of(t), gap));
                    s.compute(BUTTERFLY);
                    array.store("field[at] = ", low);
                    array.store("field[at + gap] = ", high);
                }));
    }
}
