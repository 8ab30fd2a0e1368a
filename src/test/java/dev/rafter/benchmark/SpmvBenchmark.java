package dev.rafter.benchmark;

import static dev.rafter.benchmark.Tables.giga;
import static dev.rafter.benchmark.Tables.header;
import static dev.rafter.benchmark.Tables.ratio;
import static dev.rafter.benchmark.Tables.row;

import dev.rafter.lab.Lab;
import dev.rafter.lab.Notebook;
import dev.rafter.lab.Observer;
import dev.rafter.lab.Plan;
import dev.rafter.lab.Request;
import dev.rafter.model.KernelInfo;
import dev.rafter.model.Level;
import dev.rafter.model.Machine;
import dev.rafter.model.Roof;
import dev.rafter.model.Run;
import dev.rafter.model.Study;
import dev.rafter.model.WorkingSets;
import dev.rafter.text.Units;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;

/** Holds {@code spmv:best} on a large banded matrix against the DRAM roof, and against what reads alone get from DRAM. */
final class SpmvBenchmark {
    private static final int TURNS = 2;

    private SpmvBenchmark() {}

    static void run(Lab lab) throws InterruptedException {
        // Of two measurements of the roofs, the higher is the harder to reach.
        var machines = new ArrayList<>(List.of(lab.roofs().remeasure(1, Observer.NONE)));
        double bytes = WorkingSets.dramBytes(
                machines.getFirst().hardware(), lab.inventory().memoryBytes());
        int n = (int) Plan.kernel(lab.inventory(), "spmv").footprint().parameterAt(bytes);
        var rates = new TreeMap<Integer, Double>();
        for (int turn = 0; turn < TURNS; turn++) {
            for (int threads : machines.getFirst().threadCounts()) {
                rates.merge(threads, rate(lab, n, threads), Math::max);
            }
        }
        machines.add(lab.roofs().remeasure(1, Observer.NONE));
        header("Step", "Threads", "Data", "Compulsory GB/s", "DRAM roof", "Share", "Reads alone", "Share of that");
        rates.forEach((threads, rate) -> {
            double roof = highest(machines, threads, Roof.Memory::perSecond);
            double reads =
                    highest(machines, threads, dram -> dram.readsPerSecond().orElseThrow());
            row(
                    "`spmv:best`",
                    threads,
                    Units.size(bytes),
                    giga(rate),
                    giga(roof),
                    ratio(rate / roof),
                    giga(reads),
                    ratio(rate / reads));
        });
    }

    private static double rate(Lab lab, int n, int threads) throws InterruptedException {
        Run run = lab.run(
                new Request("spmv", KernelInfo.BEST, Map.of("n", "" + n, "matrix", "banded"), threads, null),
                new Notebook(Study.EMPTY),
                Observer.NONE);
        if (!run.succeeded()) {
            throw new IllegalStateException(run.error());
        }
        return run.bytes().compulsory() / run.time();
    }

    private static double highest(List<Machine> machines, int threads, ToDoubleFunction<Roof.Memory> rate) {
        return machines.stream()
                .map(machine -> machine.slope(Level.DRAM, threads).orElseThrow())
                .mapToDouble(rate)
                .max()
                .orElseThrow();
    }
}
