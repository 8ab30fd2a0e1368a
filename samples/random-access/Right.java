import java.util.Random;

// The same look-ups, sorted once in the set-up: the table is now read from start to end.
public class Right implements Runnable {
    final int n = 8_000_000;
    final double[] price = new Random(1).doubles(n).toArray();
    final int[] sold = new Random(2).ints(n / 2, 0, n).sorted().toArray();
    double total;

    public void run() {
        double sum = 0;
        for (int i = 0; i < sold.length; i++) sum += price[sold[i]];
        total = sum;
    }
}
