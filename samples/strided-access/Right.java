// All the column sums at once, one row at a time: memory is read in order.
public class Right implements Runnable {
    final int n = 3000;
    final double[][] a = new double[n][n];
    final double[] sums = new double[n];

    public Right() {
        for (int i = 0; i < n; i++) for (int j = 0; j < n; j++) a[i][j] = (i + j) % 7;
    }

    public void run() {
        java.util.Arrays.fill(sums, 0);
        for (int i = 0; i < n; i++) {
            double[] row = a[i];
            for (int j = 0; j < n; j++) sums[j] += row[j];
        }
    }
}
