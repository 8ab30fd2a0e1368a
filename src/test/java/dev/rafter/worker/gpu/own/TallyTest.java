package dev.rafter.worker.gpu.own;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rafter.model.Check;
import java.lang.foreign.MemorySegment;
import java.util.Map;
import java.util.function.DoubleSupplier;
import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Test;

/** What an edit is given, and what it must give back. */
class TallyTest {
    @Test
    void aValueNearZeroIsJudgedByATypicalOneAndAHugeOneHidesNothing() {
        assertThat(check(null, floats(1, 1e-8f, 2), floats(1, -1e-8f, 2))).isEqualTo(Check.PASSED);
        assertThat(check(null, floats(1e30f, 1, 2), floats(1e30f, 1.01f, 2))).isEqualTo(Check.FAILED);
        assertThat(check(0.02, floats(1e30f, 1, 2), floats(1e30f, 1.01f, 2))).isEqualTo(Check.PASSED);
    }

    @Test
    void aNaNAgreesOnlyWithANaN() {
        assertThat(check(1.0, floats(1, Float.NaN), floats(1, Float.NaN))).isEqualTo(Check.PASSED);
        assertThat(check(1.0, floats(1, 2), floats(1, Float.NaN))).isEqualTo(Check.FAILED);
        assertThat(check(1.0, floats(1, Float.POSITIVE_INFINITY), floats(1, 2))).isEqualTo(Check.FAILED);
    }

    @Test
    void anotherLengthFailsUnlessEitherSideHoldsPartialSums() {
        var sums = new Values(
                new Layout.Array("y", Element.FLOAT, 2, false, true, null, 1),
                MemorySegment.ofArray(new float[] {3, 3}));

        assertThat(check(null, floats(1, 2, 3), floats(1, 2))).isEqualTo(Check.FAILED);
        assertThat(check(null, floats(1, 2, 3), sums)).isEqualTo(Check.PASSED);
        assertThat(check(null, sums, floats(1, 2, 4))).isEqualTo(Check.FAILED);
    }

    @Test
    void wholeNumbersAreEveryIndexOfTheShortestArrayOnce() {
        Layout layout = CudaInspectorTest.layout(
                "// rafter: at[1000], x[120], sum[1]; threads = 1\n__global__ void k(int *at, float *x, float *sum) {}",
                Map.of());

        DoubleSupplier values = Seeds.of(layout, layout).values(layout.arrays().getFirst());

        assertThat(DoubleStream.generate(values).limit(120).sorted().toArray())
                .isEqualTo(DoubleStream.iterate(0, i -> i + 1).limit(120).toArray());
    }

    @Test
    void startingValuesThatAnEditDeclaresAreRoundOnesToo() {
        Layout first = CudaInspectorTest.layout(CudaInspectorTest.SAXPY, Map.of());
        Layout edit = CudaInspectorTest.layout("// rafter: y[n] = 7\n" + CudaInspectorTest.SAXPY, Map.of());

        assertThat(Seeds.of(edit, first).values(first.arrays().getLast()).getAsDouble())
                .isEqualTo(7);
    }

    private static Check check(Double tolerance, Values expected, Values actual) {
        var tally = new Tally(tolerance);
        tally.compare(expected, actual);
        return tally.check();
    }

    private static Values floats(float... values) {
        return new Values(
                new Layout.Array("y", Element.FLOAT, values.length, false, false, null, 1),
                MemorySegment.ofArray(values));
    }
}
