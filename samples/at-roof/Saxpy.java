import dev.rafter.api.Setup;
import dev.rafter.api.Team;

// On all threads, this streams as fast as the memory can deliver. Nothing is wrong with it.
public class Saxpy implements Runnable {
    final int n = 30_000_000;
    final float[] x = new float[n], y = new float[n];
    final Team team;

    public Saxpy(Setup setup) {
        java.util.Arrays.fill(x, 1);
        team = setup.team();
    }

    public void run() {
        team.split(n, (member, from, to) -> {
            for (int i = from; i < to; i++) y[i] += 2 * x[i];
        });
    }
}
