import dev.rafter.api.Setup;
import dev.rafter.api.Team;
import java.util.concurrent.atomic.AtomicLong;

// Each thread counts by itself, and adds its count once.
public class Right implements Runnable {
    final int n = 400_000;
    final double[] x;
    final Team team;
    long positive;

    public Right(Setup setup) {
        x = setup.random(n, 1);
        team = setup.team();
    }

    public void run() {
        AtomicLong count = new AtomicLong();
        team.split(n, (member, from, to) -> {
            long mine = 0;
            for (int i = from; i < to; i++) mine += x[i] > 0 ? 1 : 0;
            count.addAndGet(mine);
        });
        positive = count.get();
    }
}
