package dev.rafter.kernels.spmv;

import static dev.rafter.kernels.spmv.Matrices.SPMV;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.rafter.kernels.Workload;
import dev.rafter.kernels.spmv.matrix.CompressedRows;
import dev.rafter.kernels.spmv.matrix.Generated;
import dev.rafter.kernels.spmv.matrix.Reordering;
import dev.rafter.kernels.spmv.matrix.Triplets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class SpmvTest {
    /** Enough for x to outgrow the cache by which orders are judged. */
    private static final int N = 10_001;

    @Property(seed = "1", tries = 100, edgeCases = EdgeCasesMode.NONE)
    void everyStepGivesTheDenseProductExactlyOnWholeNumbers(
            @ForAll @IntRange(min = 1, max = 600) int rows,
            @ForAll @IntRange(min = 1, max = 40) int columns,
            @ForAll @IntRange(max = 2000) int scattered,
            @ForAll @IntRange(min = 1, max = 9) int threads,
            @ForAll long seed) {
        Triplets matrix = Matrices.withDenseRow(rows, columns, scattered, seed);
        double[] x = new Random(seed).ints(columns, 1, 1000).asDoubleStream().toArray();
        double[] expected = Stream.of(Matrices.dense(matrix))
                .mapToDouble(row -> IntStream.range(0, columns)
                        .mapToDouble(j -> row[j] * x[j])
                        .sum())
                .toArray();
        for (Workload.Rung<double[]> rung : SPMV.ladder()) {
            assertThat(Matrices.product(rung, new Product(matrix, x), threads))
                    .as(rung.id())
                    .isEqualTo(expected);
        }
    }

    @ParameterizedTest
    @EnumSource
    void aGeneratedMatrixOfAnySizePassesAndALargeOneHasItsFootprint(Generated kind) {
        for (int n : List.of(1, 2, 3, 5, 9, 17, N)) {
            passes(SPMV.problem(Map.of("n", "" + n, "matrix", kind.id()), null));
        }
        assertThat(SPMV.volume(new Product(kind.matrix(N)), "csr").data())
                .isCloseTo(SPMV.footprint().of(Map.of("n", "" + N)), withinPercentage(4));
    }

    @Test
    void aMatrixWithNoEntriesGivesZeros() {
        passes(new Product(new Triplets.Builder(9, 3, 0, 0).build()));
    }

    @Test
    void reorderingFindsTheMeshAndLeavesTheOthersAlone() {
        Triplets mesh = Generated.MESH.matrix(N);
        assertThat(widestRow(CompressedRows.of(mesh))).isGreaterThan(N / 2);
        // The strip is 51 points wide, and a row reaches two lines of it each way.
        assertThat(widestRow(Reordering.of(mesh).matrix())).isLessThan(8 * 51);
        for (Triplets other : List.of(Generated.BANDED.matrix(N), Generated.RANDOM.matrix(4 * N))) {
            assertThat(Reordering.of(other).matrix().column).isEqualTo(CompressedRows.of(other).column);
        }
    }

    /** Each matrix has two bands that nothing joins, and empty rows and columns. A square one is triangular. */
    @ParameterizedTest
    @ValueSource(ints = {N, 2 * N, N - 1000})
    void aShuffledBandIsFoundInAnyShape(int rows) {
        List<Integer> row = shuffled(rows), column = shuffled(N);
        var band = new Triplets.Builder(rows, N, 0, 5 * rows);
        for (int i = 0; i < rows - 50; i++) {
            int first = i * N / rows;
            for (int j = first; j < first + 5 && (first < N / 2 - 20 || first > N / 2); j++) {
                band.add(row.get(i), column.get(j), 1 + i + j);
            }
        }
        var problem = new Product(band.build());
        assertThat(widestRow(problem.reordering().matrix())).isLessThan(20);
        passes(problem);
    }

    @Test
    void theMeshIsUnevenByRowsAndTheCutsEvenItOut() {
        var problem = new Product(Generated.MESH.matrix(N));
        int[] start = problem.reordering().matrix().start;
        assertThat(Math.max(start[N / 2], start[N] - start[N / 2])).isGreaterThan(start[N] * 7 / 10);
        int[] cuts = Balanced.cuts(new Sliced(problem, new Matrices.InTurn(1)), 16);
        for (int part = 0; part < 16; part++) {
            int from = 4 * cuts[part], to = Math.min(N, 4 * cuts[part + 1]);
            assertThat(12.0 * (start[to] - start[from]) + 20 * (to - from))
                    .isCloseTo((12.0 * start[N] + 20 * N) / 16, withinPercentage(2));
        }
    }

    @Test
    void theCheckRejectsAWrongColumnASmallErrorAndARowLeftOut() {
        String start = "%%MatrixMarket matrix coordinate real general\n3 2 2\n1 1 1e9\n";
        var problem = new Product(Matrices.read(start + "2 2 1e-9"));
        double[] right = Matrices.product(SPMV.rung("csr"), problem, 1);
        assertThat(SPMV.check(problem, right).mismatch()).isEmpty();
        List<double[]> wrong = List.of(
                Matrices.product(SPMV.rung("csr"), new Product(Matrices.read(start + "2 1 1e-9")), 1),
                new double[] {right[0], right[1] * (1 + 1e-13), 0},
                new double[] {right[0], right[1], Double.NaN},
                new double[] {right[0], right[1]});
        assertThat(wrong).allMatch(y -> SPMV.check(problem, y).mismatch().isPresent());
    }

    @Test
    void theCompulsoryBytesFollowTheFormatAndLeaveOutWhatIsNeverRead() {
        var problem = new Product(
                Matrices.read("%%MatrixMarket matrix coordinate pattern general\n2 100 4\n1 1\n1 7\n2 1\n2 7"));
        assertThat(SPMV.volume(problem, "coo").compulsory()).isEqualTo(4 * 16 + 2 * 8 + 2 * 16);
        assertThat(SPMV.volume(problem, "csr").compulsory()).isEqualTo(4 * 12 + 3 * 4 + 2 * 8 + 2 * 16);
    }

    private static void passes(Product problem) {
        for (Workload.Rung<double[]> rung : SPMV.ladder()) {
            assertThat(SPMV.check(problem, Matrices.product(rung, problem, 3)).mismatch())
                    .as("%s, %d rows", rung.id(), problem.matrix().rows)
                    .isEmpty();
        }
    }

    /** The greatest distance between two columns of one row. */
    private static int widestRow(CompressedRows matrix) {
        return IntStream.range(0, matrix.rows)
                .filter(i -> matrix.length(i) > 0)
                .mapToObj(i -> Arrays.stream(matrix.column, matrix.start[i], matrix.start[i + 1])
                        .summaryStatistics())
                .mapToInt(columns -> columns.getMax() - columns.getMin())
                .max()
                .orElseThrow();
    }

    /** The same order for the same count. */
    private static List<Integer> shuffled(int count) {
        var order = new ArrayList<>(IntStream.range(0, count).boxed().toList());
        Collections.shuffle(order, new Random(1));
        return order;
    }
}
