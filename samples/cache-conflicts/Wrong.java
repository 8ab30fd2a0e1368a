// A column is only 48 cache lines, and the next seven columns need the same ones.
// But rows are exactly 8 KiB apart, so all 48 compete for one set of the cache.
public class Wrong implements Runnable {
    final int rows = 48, columns = 1024, pitch = columns;
    final double[] a = new double[rows * pitch];
    final double[] sums = new double[columns];

    public Wrong() {
        for (int i = 0; i < rows; i++) for (int j = 0; j < columns; j++) a[i * pitch + j] = (i + j) % 7;
    }

    public void run() {
        for (int j = 0; j < columns; j++) {
            double sum = 0;
            for (int i = 0; i < rows; i++) sum += a[i * pitch + j];
            sums[j] = sum;
        }
    }
}
