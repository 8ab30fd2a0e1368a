// Each row is padded by one cache line, so the lines of a column fall into different sets.
public class Right implements Runnable {
    final int rows = 48, columns = 1024, pitch = columns + 8;
    final double[] a = new double[rows * pitch];
    final double[] sums = new double[columns];

    public Right() {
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
