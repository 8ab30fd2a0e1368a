// The smallest kernel: a public class that implements Runnable.
// Run it, read the finding, change the loop, and run it again.
public class ColumnSums implements Runnable {
    final int n = 2000;
    final double[][] a = new double[n][n];
    final double[] sums = new double[n];

    // The constructor is the set-up. It is not timed.
    public ColumnSums() {
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < n; j++) {
                a[i][j] = (i + j) % 7;
            }
        }
    }

    // This is timed and counted. Leave the result in a field:
    // each edit's fields are compared with the first round's.
    public void run() {
        for (int j = 0; j < n; j++) {
            for (int i = 0; i < n; i++) {
                sums[j] += a[i][j];
            }
        }
    }
}
