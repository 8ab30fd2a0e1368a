import java.util.Random;

// Enough elements for the loop itself to be what is measured. It is another problem,
// so run it by itself and not as an edit of Wrong.java.
public class Right implements Runnable {
    final int n = 100_000;
    final double[] x = new Random(1).doubles(n).toArray();
    final double[] y = new double[n];

    public void run() {
        for (int i = 0; i < n; i++) y[i] = 2 * x[i] + 1;
    }
}
