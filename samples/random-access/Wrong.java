import java.util.Random;

// Looks up prices in a table that is larger than the caches, in random order.
public class Wrong implements Runnable {
    final int n = 8_000_000;
    final double[] price = new Random(1).doubles(n).toArray();
    final int[] sold = new Random(2).ints(n / 2, 0, n).toArray();
    double total;

    public void run() {
        double sum = 0;
        for (int i = 0; i < sold.length; i++) sum += price[sold[i]];
        total = sum;
    }
}
