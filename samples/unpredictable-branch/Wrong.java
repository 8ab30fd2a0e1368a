import java.util.Random;

// Keeps the values below 50. The processor cannot guess which those are.
public class Wrong implements Runnable {
    final int n = 200_000;
    final int[] x = new Random(1).ints(n, 0, 100).toArray();
    final int[] small = new int[n + 1];
    int found;

    public void run() {
        int count = 0;
        for (int i = 0; i < n; i++) if (x[i] < 50) small[count++] = x[i];
        found = count;
    }
}
