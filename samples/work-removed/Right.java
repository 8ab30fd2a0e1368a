import java.util.Random;

// The sum is kept in a field, so it must be computed.
public class Right implements Runnable {
    final int n = 100_000;
    final double[] x = new Random(1).doubles(n).toArray();
    double total;

    public void run() {
        double sum = 0;
        for (int i = 0; i < n; i++) sum += x[i] * x[i];
        total = sum;
    }
}
