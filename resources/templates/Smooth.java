import dev.rafter.api.Setup;
import dev.rafter.api.Team;

// Rafter's API adds parameters, threads and an explicit result.
public class Smooth implements Runnable {
    final double[] in;
    final double[] out;
    final Team team;

    public Smooth(Setup setup) {
        // Appears under Parameters, and can be swept.
        int n = setup.integer("n", 4_000_000);
        in = setup.random(n + 2, 1);
        out = new double[n];
        // As many threads as the toolbar says.
        team = setup.team();
    }

    public void run() {
        // Each thread gets one range of the indices.
        team.split(out.length, (thread, from, to) -> {
            for (int i = from; i < to; i++) {
                out[i] = (in[i] + in[i + 1] + in[i + 2]) / 3;
            }
        });
    }

    // What each edit must still agree on.
    public Object result() {
        return out;
    }
}
