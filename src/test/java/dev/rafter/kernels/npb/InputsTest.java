package dev.rafter.kernels.npb;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.rafter.kernels.npb.cg.Cg;
import dev.rafter.kernels.npb.cg.SparseMatrix;
import dev.rafter.kernels.npb.ep.Ep;
import dev.rafter.kernels.npb.is.Is;
import dev.rafter.kernels.npb.mg.Mg;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

/** The benchmarks' inputs, against values from an independent program. */
class InputsTest {
    @Test
    void theGeneratorHasTheKnownStates() {
        var random = new NpbRandom(NpbRandom.SEED);
        assertThat(List.of(random.next(), random.next()))
                .containsExactly(55909509111989L * 0x1p-46, 61155031930969L * 0x1p-46);
        assertThat(NpbRandom.after(NpbRandom.SEED, 1_000_000)).isEqualTo(50447193586593L);
        assertThat(NpbRandom.after(Ep.SEED, 1_000_000)).isEqualTo(35523939983831L);
    }

    @Property(tries = 200, seed = "1")
    void aJumpIsAModularPower(@ForAll @IntRange(min = 0) int draws, @ForAll @IntRange(min = 0, max = 8) int shift) {
        BigInteger modulus = BigInteger.TWO.pow(46);
        BigInteger power = BigInteger.valueOf(5).pow(13).modPow(BigInteger.valueOf((long) draws << shift), modulus);
        assertThat(NpbRandom.after(NpbRandom.SEED, (long) draws << shift))
                .isEqualTo(power.multiply(BigInteger.valueOf(NpbRandom.SEED))
                        .mod(modulus)
                        .longValueExact());
    }

    @Test
    void theMatrixHasTheKnownEntriesAndIsSymmetric() {
        var matrix = new SparseMatrix(Cg.size(ProblemClass.S));
        assertThat(matrix.rowStart[1400]).isEqualTo(78_148);
        for (int row = 0; row < 1400; row += 97) {
            for (int at = matrix.rowStart[row]; at < matrix.rowStart[row + 1]; at++) {
                int column = matrix.columns[at];
                int mirror =
                        Arrays.binarySearch(matrix.columns, matrix.rowStart[column], matrix.rowStart[column + 1], row);
                assertThat(matrix.values[mirror]).isCloseTo(matrix.values[at], within(1e-14));
            }
        }
    }

    @Test
    void theChargesAreAtTheKnownPoints() {
        double[][][] grid = Mg.charged(32);
        assertThat(List.of(grid[2][11][0], grid[26][14][7], grid[20][1][7], grid[17][26][17]))
                .containsExactly(-1.0, -1.0, 1.0, 1.0);
        assertThat(Mg.charges(32)).hasSize(20).doesNotHaveDuplicates();
    }

    @Test
    void theKeysHaveTheKnownSum() {
        int[] keys = Is.keys(Is.size(ProblemClass.S), 1 << 16);
        assertThat(keys).startsWith(1585, 825, 1060, 1343, 956);
        assertThat(Arrays.stream(keys).sum()).isEqualTo(67_027_849);
    }
}
