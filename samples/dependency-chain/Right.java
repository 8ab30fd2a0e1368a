import java.util.Random;

// Four sums that do not wait for each other. Only the last digits of the total change.
public class Right implements Runnable {
    final int n = 16_000;
    final double[] x = new Random(1).doubles(n).toArray();
    double total;

    public void run() {
        double s0 = 0, s1 = 0, s2 = 0, s3 = 0;
        for (int i = 0; i < n; i += 4) {
            s0 += x[i] * x[i];
            s1 += x[i + 1] * x[i + 1];
            s2 += x[i + 2] * x[i + 2];
            s3 += x[i + 3] * x[i + 3];
        }
        total = (s0 + s1) + (s2 + s3);
    }
}
