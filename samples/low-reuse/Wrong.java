import java.util.Random;

// Four passes over arrays that are larger than the caches: each fetches them again.
public class Wrong implements Runnable {
    final int n = 10_000_000;
    final double[] x = new Random(1).doubles(n).toArray();
    final double[] y = new double[n];

    public void run() {
        for (int i = 0; i < n; i++) y[i] = x[i] - 0.5;
        for (int i = 0; i < n; i++) y[i] = y[i] * y[i];
        for (int i = 0; i < n; i++) y[i] = y[i] + x[i];
        for (int i = 0; i < n; i++) y[i] = y[i] * 0.25;
    }
}
