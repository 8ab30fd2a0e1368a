package dev.rafter.worker;

import dev.rafter.model.Constructed;
import dev.rafter.model.ConstructedGpus;
import dev.rafter.model.Gpu;
import dev.rafter.model.Source;
import dev.rafter.protocol.Event;
import dev.rafter.protocol.Job;
import dev.rafter.protocol.Trial;
import dev.rafter.protocol.Wire;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;

/** Does a small job of each common kind, so that its JVM has loaded the classes that workers need. */
public final class Rehearsal {
    private static final String KERNEL = """
            public class Sum implements Runnable {
                double[] a = new double[10];
                double sum;
                public void run() { for (double x : a) sum += x; }
            }
            """;

    private Rehearsal() {}

    public static void main(String[] args) throws ReflectiveOperationException {
        var trial = new Trial("triad", "naive", Map.of("n", "100"), 1);
        for (Job job : List.of(
                new Job.Describe(),
                new Job.Time(trial, 0.01),
                new Job.Count(trial, Constructed.desktop(2).hardware().caches(), 0.01, 1e-6),
                new Job.Inspect("cpu", new Source("Sum.java", KERNEL)),
                new Job.Discover(Gpu.Api.OPENCL))) {
            Worker.handle(overTheWire(job, Job.class), event -> overTheWire(event, Event.class));
        }
        overTheWire(
                new Event.Timed(
                        ConstructedGpus.tuned(ConstructedGpus.card()).runs().getFirst(), null),
                Event.class);
        System.exit(0);
    }

    private static <T> T overTheWire(T message, Class<T> family) {
        return Wire.parse(new String(Wire.frame(message), StandardCharsets.UTF_8).substring(1), family)
                .orElseThrow();
    }
}
