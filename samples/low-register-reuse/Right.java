import java.util.Random;

// One point at a time: the value stays in a register until it is complete.
public class Right implements Runnable {
    final int n = 1500;
    final double[] x = new Random(1).doubles(n).toArray();
    final double[] y = new double[n];
    final double[] c = new Random(2).doubles(8).toArray();

    public void run() {
        double c0 = c[0], c1 = c[1], c2 = c[2], c3 = c[3], c4 = c[4], c5 = c[5], c6 = c[6], c7 = c[7];
        for (int i = 0; i < n; i++) {
            double t = x[i];
            y[i] = ((((((c0 * t + c1) * t + c2) * t + c3) * t + c4) * t + c5) * t + c6) * t + c7;
        }
    }
}
