package dev.rafter.kernels.npb.cg;

import dev.rafter.kernels.npb.NpbRandom;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Stream;

/** CG's matrix in compressed rows: a weighted sum of the outer products of n random sparse vectors, less a shift. */
public final class SparseMatrix {
    /** The weight of the last vector, and the least eigenvalue before the shift. */
    private static final double CONDITION = 0.1;

    /** Row i has the entries from {@code rowStart[i]} up to {@code rowStart[i + 1]}, in rising order of their columns. */
    public final int[] rowStart;

    public final int[] columns;
    public final double[] values;

    private record Entry(int position, double value) {}

    /** A vector's part in one row: all of its entries, times this factor. */
    private record Term(List<Entry> vector, double factor) {}

    public SparseMatrix(Cg.Size size) {
        rowStart = new int[size.n() + 1];
        columns = new int[size.entries()];
        values = new double[size.entries()];
        List<List<Term>> terms = termsByRow(size);
        double[] sums = new double[size.n()];
        var filled = new BitSet(size.n());
        int stored = 0;
        for (int row = 0; row < size.n(); row++) {
            sums[row] = CONDITION - size.shift();
            for (Term term : terms.get(row)) {
                for (Entry entry : term.vector()) {
                    sums[entry.position()] += term.factor() * entry.value();
                    filled.set(entry.position());
                }
            }
            for (int column = filled.nextSetBit(0); column >= 0; column = filled.nextSetBit(column + 1)) {
                columns[stored] = column;
                values[stored++] = sums[column];
                sums[column] = 0;
            }
            filled.clear();
            rowStart[row + 1] = stored;
        }
    }

    private static List<List<Term>> termsByRow(Cg.Size size) {
        List<List<Term>> terms =
                Stream.<List<Term>>generate(ArrayList::new).limit(size.n()).toList();
        var random = new NpbRandom(NpbRandom.SEED);
        random.next(); // The benchmark throws its first number away.
        for (int i = 0; i < size.n(); i++) {
            List<Entry> vector = vector(size, i, random);
            double weight = Math.pow(CONDITION, (double) i / size.n());
            vector.forEach(entry -> terms.get(entry.position()).add(new Term(vector, weight * entry.value())));
        }
        return terms;
    }

    private static List<Entry> vector(Cg.Size size, int index, NpbRandom random) {
        int range = Integer.highestOneBit(2 * size.n() - 1);
        var entries = new LinkedHashMap<Integer, Double>();
        while (entries.size() < size.perVector()) {
            double value = random.next();
            int position = (int) (range * random.next());
            if (position < size.n()) {
                entries.putIfAbsent(position, value);
            }
        }
        entries.put(index, 0.5);
        return entries.entrySet().stream()
                .map(entry -> new Entry(entry.getKey(), entry.getValue()))
                .toList();
    }
}
