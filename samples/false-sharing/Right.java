import dev.rafter.api.Setup;
import dev.rafter.api.Team;

// Each thread has a range of its own, so only the lines at the ends are shared.
public class Right implements Runnable {
    final int n = 2000, passes = 200;
    final double[] x, y = new double[n];
    final Team team;

    public Right(Setup setup) {
        x = setup.random(n, 1);
        team = setup.team();
    }

    public void run() {
        team.split(n, (member, from, to) -> {
            for (int pass = 0; pass < passes; pass++)
                for (int i = from; i < to; i++)
                    y[i] = 0.5 * y[i] + x[i];
        });
    }
}
