package dev.rafter.kernels.trees;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;

/**
 * Made-up loan applications in three grades. The grade follows a score that no small tree can match, since it adds
 * several columns up. Some columns say nothing, some miss values, and some grades are drawn by lot.
 */
public final class Generator {
    /** Without the class. */
    static final int COLUMNS = 12;

    private static final List<String> NUMERIC =
            List.of("income", "debt", "savings", "age", "loan", "tenure", "rent", "distance");
    private static final List<String> NOMINAL = List.of("job", "home", "region", "insured");
    private static final List<List<String>> VALUES = List.of(
            List.of("none", "casual", "salaried", "own"),
            List.of("rented", "mortgaged", "owned"),
            List.of("north", "east", "south", "west", "centre", "islands"),
            List.of("no", "yes"));
    private static final double[] LARGEST = {200, 100, 150, 60, 80, 40, 30, 120};

    /** Debt, savings, tenure and home. */
    private static final int[] INCOMPLETE = {1, 2, 5, 9};

    private static final double MISSING = 0.02;
    private static final double NOISE = 0.08;

    private Generator() {}

    /** A smaller data set is the start of a larger one. */
    public static Dataset rows(int n) {
        var random = new SplittableRandom(45);
        double[][] cells = new double[COLUMNS][n];
        double[] grades = new double[n];
        double[] u = new double[NUMERIC.size()];
        for (int row = 0; row < n; row++) {
            for (int column = 0; column < u.length; column++) {
                u[column] = (random.nextDouble() + random.nextDouble()) / 2;
                cells[column][row] = Math.rint(u[column] * LARGEST[column] * 10) / 10;
            }
            cells[3][row] = Math.rint(18 + cells[3][row]);
            for (int column = 0; column < NOMINAL.size(); column++) {
                cells[u.length + column][row] =
                        random.nextInt(VALUES.get(column).size());
            }
            double job = cells[8][row];
            double home = cells[9][row];
            double score = 3 * u[0] - 2 * u[1] + (home == 0 ? 2 : 1) * (u[2] - 0.5) - 2 * u[4] * (1 - u[5]) + 0.3 * job;
            grades[row] = random.nextDouble() < NOISE ? random.nextInt(3) : score < 0.05 ? 0 : score < 0.9 ? 1 : 2;
            for (int column : INCOMPLETE) {
                if (random.nextDouble() < MISSING) {
                    cells[column][row] = Double.NaN;
                }
            }
        }
        List<String> names = Stream.of(NUMERIC, NOMINAL, List.of("grade"))
                .flatMap(List::stream)
                .toList();
        var attributes = new ArrayList<Attribute>();
        for (int column = 0; column < COLUMNS; column++) {
            List<String> values = column < u.length ? List.of() : VALUES.get(column - u.length);
            attributes.add(new Attribute(names.get(column), values, cells[column]));
        }
        return new Dataset(attributes, new Attribute(names.getLast(), List.of("poor", "fair", "good"), grades), names);
    }
}
