import java.util.Random;

// A cube is two multiplications.
public class Right implements Runnable {
    final int n = 20_000;
    final double[] x = new Random(1).doubles(n).toArray();
    final double[] y = new double[n];

    public void run() {
        for (int i = 0; i < n; i++) y[i] = x[i] * x[i] * x[i] + 1;
    }
}
