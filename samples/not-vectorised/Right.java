// The same values without a branch. The JIT now handles several elements at once.
public class Right implements Runnable {
    final int n = 8000;
    final float[] x = new float[n], y = new float[n];

    public Right() {
        for (int i = 0; i < n; i++) x[i] = (float) Math.sin(i * 0.001);
    }

    public void run() {
        for (int i = 0; i < n; i++) y[i] = 3 * Math.abs(x[i]);
    }
}
