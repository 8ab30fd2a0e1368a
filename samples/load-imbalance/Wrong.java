import dev.rafter.api.Setup;
import dev.rafter.api.Team;

// Each thread gets as many points as the others, but the later points are more work.
public class Wrong implements Runnable {
    final int n = 2000;
    final double[] x, potential = new double[n];
    final Team team;

    public Wrong(Setup setup) {
        x = setup.random(n, 1);
        team = setup.team();
    }

    /** Point i meets the i points before it. */
    void meet(int i) {
        double sum = 0;
        for (int j = 0; j < i; j++) sum += Math.abs(x[i] - x[j]);
        potential[i] = sum;
    }

    public void run() {
        team.split(n, (member, from, to) -> {
            for (int i = from; i < to; i++) meet(i);
        });
    }
}
