import dev.rafter.api.Setup;
import dev.rafter.api.Team;

// The points are dealt out in turn, so each thread gets early and late ones.
public class Right implements Runnable {
    final int n = 2000;
    final double[] x, potential = new double[n];
    final Team team;

    public Right(Setup setup) {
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
        team.split(team.size(), (member, from, to) -> {
            for (int i = member; i < n; i += team.size()) meet(i);
        });
    }
}
