import dev.rafter.api.Setup;
import dev.rafter.api.Team;

// The elements are dealt out in turn, so every cache line of y is written by several threads.
public class Wrong implements Runnable {
    final int n = 2000, passes = 200;
    final double[] x, y = new double[n];
    final Team team;

    public Wrong(Setup setup) {
        x = setup.random(n, 1);
        team = setup.team();
    }

    public void run() {
        team.split(team.size(), (member, from, to) -> {
            for (int pass = 0; pass < passes; pass++)
                for (int i = member; i < n; i += team.size())
                    y[i] = 0.5 * y[i] + x[i];
        });
    }
}
