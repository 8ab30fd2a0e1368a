package dev.rafter.kernels.spmv;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rafter.api.Team;
import dev.rafter.kernels.Solver;
import dev.rafter.kernels.Workload;
import dev.rafter.kernels.input.Input;
import dev.rafter.kernels.spmv.matrix.MatrixMarket;
import dev.rafter.kernels.spmv.matrix.Triplets;
import java.util.Random;

/** Matrices for tests, and the steps' products with them. */
public final class Matrices {
    static final Spmv SPMV = new Spmv();

    private Matrices() {}

    static Triplets read(String text) {
        return MatrixMarket.read(new Input("a.mtx", text.getBytes(UTF_8), 1e9));
    }

    static double[][] dense(Triplets matrix) {
        double[][] dense = new double[matrix.rows][matrix.columns];
        for (int k = 0; k < matrix.entries(); k++) {
            dense[matrix.row[k]][matrix.column[k]] += matrix.value[k];
        }
        return dense;
    }

    /** Small whole numbers anywhere, and also all along the middle row. It has duplicates, and empty rows if it has few entries. */
    public static Triplets withDenseRow(int rows, int columns, int scattered, long seed) {
        var random = new Random(seed);
        var matrix = new Triplets.Builder(rows, columns, 0, scattered + columns);
        for (int k = 0; k < scattered; k++) {
            matrix.add(random.nextInt(rows), random.nextInt(columns), random.nextInt(-9, 10));
        }
        for (int j = 0; j < columns; j++) {
            matrix.add(rows / 2, j, random.nextInt(1, 10));
        }
        return matrix.build();
    }

    /** After two runs, so that one which adds to the last result fails. */
    static double[] product(Workload.Rung<double[]> rung, Product problem, int threads) {
        Solver<double[]> step = solver(rung, problem, threads);
        step.run();
        step.run();
        return step.result();
    }

    private static Solver<double[]> solver(Workload.Rung<double[]> rung, Product problem, int threads) {
        try {
            return rung.type().getConstructor(Product.class, Team.class).newInstance(problem, new InTurn(threads));
        } catch (ReflectiveOperationException e) {
            throw new LinkageError(rung.id(), e);
        }
    }

    record InTurn(int size) implements Team {
        @Override
        public void split(int count, Share share) {
            for (int member = size - 1; member >= 0; member--) {
                share.run(member, count * member / size, count * (member + 1) / size);
            }
        }
    }
}
