// The sum of each column, one column at a time. Each step lands in another row,
// and uses 8 bytes of the cache line that it fetches.
public class Wrong implements Runnable {
    final int n = 3000;
    final double[][] a = new double[n][n];
    final double[] sums = new double[n];

    public Wrong() {
        for (int i = 0; i < n; i++) for (int j = 0; j < n; j++) a[i][j] = (i + j) % 7;
    }

    public void run() {
        for (int j = 0; j < n; j++) {
            double sum = 0;
            for (int i = 0; i < n; i++) sum += a[i][j];
            sums[j] = sum;
        }
    }
}
