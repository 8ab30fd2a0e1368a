import java.util.Random;

// One buffer, made in the set-up, serves every row.
public class Right implements Runnable {
    final int rows = 2000, columns = 50;
    final double[] x = new Random(1).doubles(rows * columns).toArray();
    final double[] y = new double[rows * columns];
    final double[] row = new double[2 * columns];

    public void run() {
        for (int i = 0; i < rows; i++) {
            System.arraycopy(x, i * columns, row, 0, columns);
            System.arraycopy(x, i * columns, row, columns, columns);
            System.arraycopy(row, 1, y, i * columns, columns);
        }
    }
}
