package dev.rafter.worker.gpu;

import dev.rafter.kernels.Kernels;
import dev.rafter.kernels.gpu.GpuKernel;
import dev.rafter.lab.child.JvmOptions;
import dev.rafter.lab.child.QuickWorkers;
import dev.rafter.model.Blocks;
import dev.rafter.model.Gpu;
import dev.rafter.model.Precision;
import dev.rafter.model.Run;
import dev.rafter.model.json.Json;
import dev.rafter.protocol.Event;
import dev.rafter.protocol.Job;
import dev.rafter.protocol.Trial;
import dev.rafter.protocol.Wire;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Makes trials, and hears what a child JVM made of them. */
final class Trials {
    private Trials() {}

    record Step(String kernel, GpuKernel.Rung rung) {
        Blocks blocks() {
            return rung.step().blocks();
        }

        Trial trial(String device, int n, int block, Precision precision) {
            return Trials.of(device, toString(), n, block, precision);
        }

        @Override
        public String toString() {
            return kernel + ":" + rung.id();
        }
    }

    static List<Step> steps() {
        return Kernels.ALL.stream()
                .flatMap(kernel ->
                        kernel.onGpu().orElseThrow().ladder().stream().map(rung -> new Step(kernel.id(), rung)))
                .toList();
    }

    static List<Step> portable() {
        return steps().stream()
                .filter(step -> step.rung().step().needsCuda().isEmpty())
                .toList();
    }

    /** {@code step} is such as {@code matmul:naive}. */
    static Trial of(String device, String step, int n, int block, Precision precision) {
        String[] parts = step.split(":", -1);
        return new Trial(
                device,
                parts[0],
                parts[1],
                Map.of("n", "" + n, "block", "" + block, "precision", Json.id(precision)),
                1);
    }

    static List<Event> run(List<Trial> trials, double budgetSeconds) throws InterruptedException {
        var events = new ArrayList<Event>();
        QuickWorkers.STANDARD.run(
                new Job.TimeOnGpu(trials, budgetSeconds), JvmOptions.gpu(), Duration.ofMinutes(3), events::add);
        return events;
    }

    static List<Run> runs(List<Event> events) {
        return events.stream()
                .filter(Event.Timed.class::isInstance)
                .map(event -> ((Event.Timed) event).run())
                .toList();
    }

    /** For a child: prints an event as a worker does. */
    static void print(Event event) {
        System.out.writeBytes(Wire.frame(event));
        System.out.flush();
    }

    static Optional<Event> parse(String line) {
        return line.indexOf(Wire.MARKER) == 0 ? Wire.parse(line.substring(1), Event.class) : Optional.empty();
    }

    /** The same device, with other limits. */
    static Gpu limited(Gpu gpu, long largestBufferBytes, boolean watchdog, int threads, long sharedBytes) {
        return new Gpu(
                gpu.name(),
                gpu.api(),
                gpu.kind(),
                gpu.driver(),
                gpu.multiprocessors(),
                gpu.multiprocessor(),
                gpu.clockHertz(),
                gpu.memoryBytesPerSecond(),
                gpu.memoryBytes(),
                largestBufferBytes,
                gpu.cacheBytes(),
                gpu.sharesHostMemory(),
                watchdog,
                gpu.fp64(),
                gpu.warpSize(),
                threads,
                sharedBytes);
    }
}
