import java.util.Random;

// One pass does all four steps to each element while it is at hand.
public class Right implements Runnable {
    final int n = 10_000_000;
    final double[] x = new Random(1).doubles(n).toArray();
    final double[] y = new double[n];

    public void run() {
        for (int i = 0; i < n; i++) {
            double d = x[i] - 0.5;
            y[i] = (d * d + x[i]) * 0.25;
        }
    }
}
