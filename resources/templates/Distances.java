// An ordinary program. All of main is timed, unless you pick
// one method under "Time", below the editor. Try total.
public class Distances {
    public static void main(String[] args) {
        int n = 1500;
        double[] x = new double[n];
        double[] y = new double[n];
        for (int i = 0; i < n; i++) {
            x[i] = Math.cos(i);
            y[i] = Math.sin(i);
        }
        System.out.println(total(x, y));
    }

    // The sum of the distances between all pairs of points.
    static double total(double[] x, double[] y) {
        double sum = 0;
        for (int i = 0; i < x.length; i++) {
            for (int j = 0; j < x.length; j++) {
                sum += Math.hypot(x[i] - x[j], y[i] - y[j]);
            }
        }
        return sum;
    }
}
