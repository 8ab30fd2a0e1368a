import dev.rafter.api.Setup;
import dev.rafter.api.Team;

// Each thread adds into a local variable, and stores it once.
public class Right implements Runnable {
    final int n = 400_000;
    final double[] x;
    final Team team;
    double total;

    public Right(Setup setup) {
        x = setup.random(n, 1);
        team = setup.team();
    }

    public void run() {
        double[] sums = new double[team.size()];
        team.split(n, (member, from, to) -> {
            double sum = 0;
            for (int i = from; i < to; i++) sum += x[i] * x[i];
            sums[member] = sum;
        });
        total = 0;
        for (double sum : sums) total += sum;
    }
}
