import java.util.Random;

// Math.pow can raise to any power, and takes as long as dozens of multiplications.
public class Wrong implements Runnable {
    final int n = 20_000;
    final double[] x = new Random(1).doubles(n).toArray();
    final double[] y = new double[n];

    public void run() {
        for (int i = 0; i < n; i++) y[i] = Math.pow(x[i], 3) + 1;
    }
}
