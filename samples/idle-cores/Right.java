import java.util.Random;
import java.util.stream.IntStream;

// A parallel stream shares them among all the cores.
public class Right implements Runnable {
    final int n = 200_000;
    final double[] x = new Random(1).doubles(n).toArray();
    final double[] y = new double[n];

    public void run() {
        IntStream.range(0, n).parallel().forEach(i -> y[i] = Math.exp(-x[i]));
    }
}
