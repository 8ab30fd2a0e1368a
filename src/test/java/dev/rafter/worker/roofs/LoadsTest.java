package dev.rafter.worker.roofs;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rafter.model.Level;
import dev.rafter.model.Precision;
import java.util.List;
import java.util.stream.IntStream;
import jdk.incubator.vector.DoubleVector;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** A roof is work over time. These hold the work that the loops claim against what they really do. */
class LoadsTest {
    @ParameterizedTest
    @CsvSource({"FP64,true,12", "FP64,false,12", "FP32,true,20", "FP32,false,20"})
    void everyAccumulatorTakesAnFmaInEveryIteration(Precision precision, boolean vector, int accumulators) {
        Chains.Compiled loop = new Chains(precision, vector, Chains.Operation.FMA, accumulators).compile();

        // With a = 3, each adds 9.
        assertThat(loop.run(101, 3) - loop.run(1, 3)).isEqualTo(100.0 * accumulators * 9);
    }

    @Test
    void theIntegerLoopMatchesTheSameLoopInSource() {
        int x0 = 2;
        int x1 = 3;
        for (int i = 0; i < 50; i++) {
            x0 += x1;
            x1 ^= x0;
        }

        for (boolean vector : new boolean[] {false, true}) {
            assertThat(new Chains(Precision.INT, vector, Chains.Operation.ADD_THEN_XOR, 2)
                            .compile()
                            .run(50, 1))
                    .isEqualTo(x0 + x1);
        }
    }

    @Test
    void aLoopThatAllocatesIsTriedWithFewerChainsAndClaimsOnlyTheirWork() {
        double[][] kept = new double[1][];
        var load = new ComputeLoad(
                new Chains(Precision.FP64, false, Chains.Operation.ADD, 20), chains -> (iterations, _) -> {
                    kept[0] = new double[chains.accumulators() > 12 ? iterations : 0];
                    return kept[0].length;
                });

        assertThat(load.slice(0))
                .isEqualTo(12 * new ComputeLoad(new Chains(Precision.FP64, false, Chains.Operation.ADD, 1)).slice(0));
    }

    @Test
    void anFmaCountsTwoForEachLane() {
        assertThat(new Chains(Precision.FP64, true, Chains.Operation.FMA, 12).operationsPerIteration())
                .isEqualTo(24 * DoubleVector.SPECIES_PREFERRED.length());
    }

    @ParameterizedTest
    @CsvSource({"LOAD,8,8", "LOAD4,32,32", "COPY,16,24", "UPDATE,16,16", "AXPY,24,24", "TRIAD,24,32"})
    void writeAllocateIsCountedBeyondL1(Mix mix, int atL1, int beyond) {
        assertThat(List.of(mix.bytesPerElement(Level.L1), mix.bytesPerElement(Level.DRAM)))
                .containsExactly(atL1, beyond);
    }

    @ParameterizedTest
    @EnumSource(names = {"COPY", "UPDATE", "AXPY", "TRIAD"})
    void aMixThatStoresWritesEveryElementOfItsFirstStreamAndNoOther(Mix mix) {
        long[] before = java.util.stream.LongStream.range(1, 1025).toArray();
        long[] data = before.clone();

        long _ = mix.run(data, 6, 256, 256, 1);

        assertThat(IntStream.range(0, data.length)
                        .filter(i -> data[i] != before[i])
                        .toArray())
                .isEqualTo(IntStream.range(6, 262).toArray());
    }
}
