import java.util.Random;

// Nothing uses the sum, so the JIT does not compute it.
public class Wrong implements Runnable {
    final int n = 100_000;
    final double[] x = new Random(1).doubles(n).toArray();

    public void run() {
        double sum = 0;
        for (int i = 0; i < n; i++) sum += x[i] * x[i];
    }
}
