import dev.rafter.api.Setup;
import dev.rafter.api.Team;
import java.util.concurrent.atomic.AtomicLong;

// All threads count in one atomic variable, and must take turns with it.
public class Wrong implements Runnable {
    final int n = 400_000;
    final double[] x;
    final Team team;
    long positive;

    public Wrong(Setup setup) {
        x = setup.random(n, 1);
        team = setup.team();
    }

    public void run() {
        AtomicLong count = new AtomicLong();
        team.split(n, (member, from, to) -> {
            for (int i = from; i < to; i++) count.addAndGet(x[i] > 0 ? 1 : 0);
        });
        positive = count.get();
    }
}
