package dev.rafter.kernels.spmv.matrix;

import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The reverse Cuthill-McKee order of a matrix's graph: breadth first from a vertex of least degree, which in a mesh lies
 * at the rim, so that neighbours get numbers that are close.
 *
 * <p>Each entry joins its row to its column. In a square matrix row i and column i are one vertex, so that y can serve as
 * the next product's x. In any other the columns are vertices of their own, numbered after the rows.
 */
final class CuthillMcKee {
    private final CompressedRows matrix;
    private final int firstColumn;

    /** Null if the rows tell all, as in a symmetric matrix. */
    private final @Nullable CompressedRows byColumn;

    private final BitSet reached;
    private final int[] queue;
    private int queued;

    private CuthillMcKee(Triplets entries, CompressedRows matrix) {
        this.matrix = matrix;
        firstColumn = matrix.rows == matrix.columns ? 0 : matrix.rows;
        byColumn = entries.looksSymmetric() ? null : CompressedRows.of(entries.transposed());
        queue = new int[firstColumn + matrix.columns];
        reached = new BitSet(queue.length);
    }

    /** The old index of each new row and column. */
    static final class Order {
        final int[] rows;
        final int[] columns;

        private Order(int[] rows, int[] columns) {
            this.rows = rows;
            this.columns = columns;
        }
    }

    /** For one matrix, in both of its forms. */
    static Order of(Triplets entries, CompressedRows matrix) {
        var search = new CuthillMcKee(entries, matrix);
        int[] roots = IntStream.range(0, search.queue.length).toArray();
        search.sortByDegree(roots, 0, roots.length);
        for (int root : roots) {
            if (!search.reached.get(root)) {
                search.spreadFrom(root);
            }
        }
        return new Order(search.reversed(0, matrix.rows), search.reversed(search.firstColumn, matrix.columns));
    }

    private void spreadFrom(int root) {
        int head = queued;
        reached.set(root);
        queue[queued++] = root;
        while (head < queued) {
            int vertex = queue[head++], before = queued;
            if (vertex < matrix.rows) {
                reachAll(matrix, vertex, firstColumn);
            }
            if (byColumn != null && vertex >= firstColumn) {
                reachAll(byColumn, vertex - firstColumn, 0);
            }
            if (queued - before > 1) {
                sortByDegree(queue, before, queued);
            }
        }
    }

    private void reachAll(CompressedRows lists, int list, int firstVertex) {
        for (int k = lists.start[list], end = lists.start[list + 1]; k < end; k++) {
            int vertex = firstVertex + lists.column[k];
            if (!reached.get(vertex)) {
                reached.set(vertex);
                queue[queued++] = vertex;
            }
        }
    }

    private void sortByDegree(int[] vertices, int from, int to) {
        long[] keys = new long[to - from];
        for (int i = from; i < to; i++) {
            keys[i - from] = ((long) degree(vertices[i]) << Integer.SIZE) | vertices[i];
        }
        Arrays.sort(keys);
        for (int i = from; i < to; i++) {
            vertices[i] = (int) keys[i - from];
        }
    }

    private int degree(int vertex) {
        return (vertex < matrix.rows ? matrix.length(vertex) : 0)
                + (byColumn != null && vertex >= firstColumn ? byColumn.length(vertex - firstColumn) : 0);
    }

    /** So many vertices from {@code first} on, counted from there, the last to be reached first. */
    private int[] reversed(int first, int count) {
        int[] order = new int[count];
        int left = count;
        for (int vertex : queue) {
            if (vertex >= first && vertex < first + count) {
                order[--left] = vertex - first;
            }
        }
        return order;
    }
}
