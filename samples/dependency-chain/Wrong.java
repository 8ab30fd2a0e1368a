import java.util.Random;

// Each addition must wait for the one before it.
public class Wrong implements Runnable {
    final int n = 16_000;
    final double[] x = new Random(1).doubles(n).toArray();
    double total;

    public void run() {
        double sum = 0;
        for (int i = 0; i < n; i++) sum += x[i] * x[i];
        total = sum;
    }
}
