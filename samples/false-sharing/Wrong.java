import dev.rafter.api.Setup;
import dev.rafter.api.Team;

// Each thread has its own element of sums, but the elements share a cache line.
public class Wrong implements Runnable {
    final int n = 400_000;
    final double[] x;
    final Team team;
    double total;

    public Wrong(Setup setup) {
        x = setup.random(n, 1);
        team = setup.team();
    }

    public void run() {
        double[] sums = new double[team.size()];
        team.split(n, (member, from, to) -> {
            for (int i = from; i < to; i++) sums[member] += x[i] * x[i];
        });
        total = 0;
        for (double sum : sums) total += sum;
    }
}
