// The branch is easy to predict, but it keeps the JIT from using SIMD instructions.
public class Wrong implements Runnable {
    final int n = 8000;
    final float[] x = new float[n], y = new float[n];

    public Wrong() {
        for (int i = 0; i < n; i++) x[i] = (float) Math.sin(i * 0.001);
    }

    public void run() {
        for (int i = 0; i < n; i++) {
            if (x[i] > 0) y[i] = 3 * x[i];
            else y[i] = -3 * x[i];
        }
    }
}
