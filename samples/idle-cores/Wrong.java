import java.util.Random;

// The elements are independent, and one core computes them all.
public class Wrong implements Runnable {
    final int n = 200_000;
    final double[] x = new Random(1).doubles(n).toArray();
    final double[] y = new double[n];

    public void run() {
        for (int i = 0; i < n; i++) y[i] = Math.exp(-x[i]);
    }
}
