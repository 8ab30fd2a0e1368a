import java.util.Random;

// A polynomial by Horner's rule, one coefficient at a time for all the points.
// Each y[i] is loaded and stored again for every two operations.
public class Wrong implements Runnable {
    final int n = 1500;
    final double[] x = new Random(1).doubles(n).toArray();
    final double[] y = new double[n];
    final double[] c = new Random(2).doubles(8).toArray();

    public void run() {
        java.util.Arrays.fill(y, 0);
        for (double coefficient : c) for (int i = 0; i < n; i++) y[i] = y[i] * x[i] + coefficient;
    }
}
