import java.util.Random;

// Twelve elements: calling run() and starting the loop take longer than the work.
public class Wrong implements Runnable {
    final int n = 12;
    final double[] x = new Random(1).doubles(n).toArray();
    final double[] y = new double[n];

    public void run() {
        for (int i = 0; i < n; i++) y[i] = 2 * x[i] + 1;
    }
}
