import java.util.Random;

// Stores every value, and moves on only after a small one. There is nothing to guess.
public class Right implements Runnable {
    final int n = 200_000;
    final int[] x = new Random(1).ints(n, 0, 100).toArray();
    final int[] small = new int[n + 1];
    int found;

    public void run() {
        int count = 0;
        for (int i = 0; i < n; i++) {
            small[count] = x[i];
            count += (x[i] - 50) >>> 31;
        }
        small[count] = 0;
        found = count;
    }
}
