package dev.rafter.benchmark;

import dev.rafter.model.Hardware;
import dev.rafter.model.Level;
import dev.rafter.model.Roof;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Runs {@code likwid-bench} with its default settings, on the working sets that Rafter used. */
final class Likwid {
    private static final Map<String, String> TESTS =
            Map.of("load", "load", "copy", "copy", "update", "update", "axpy", "daxpy", "triad", "stream");

    /** LIKWID leaves write-allocate out: a copy is 16 bytes to it and 24 to Rafter, a triad 24 and 32. */
    private static final Map<String, Double> WRITE_ALLOCATE = Map.of("copy", 24.0 / 16, "triad", 32.0 / 24);

    private final String suffix;
    private final List<Double> secondsPerFigure = new ArrayList<>();

    Likwid(Hardware hardware) {
        suffix = hardware.vectorBits() >= 512 ? "_avx512" : "_avx";
    }

    static boolean has(String mix) {
        return TESTS.containsKey(mix);
    }

    double fma(int threads) throws IOException, InterruptedException {
        return run("peakflops" + suffix + "_fma", 16_384L * threads, threads, "MFlops/s");
    }

    double bandwidth(String mix, Roof.Memory roof) throws IOException, InterruptedException {
        double convention = roof.level() == Level.L1 ? 1 : WRITE_ALLOCATE.getOrDefault(mix, 1.0);
        return convention * run(TESTS.get(mix) + suffix, roof.workingSetBytes(), roof.threads(), "MByte/s");
    }

    List<Double> secondsPerFigure() {
        return secondsPerFigure;
    }

    private double run(String test, long bytes, int threads, String figure) throws IOException, InterruptedException {
        long start = System.nanoTime();
        Process process = new ProcessBuilder("likwid-bench", "-t", test, "-w", "N:" + bytes + "B:" + threads)
                .redirectErrorStream(true)
                .start();
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        process.waitFor();
        secondsPerFigure.add((System.nanoTime() - start) * 1e-9);
        Matcher found = Pattern.compile(figure + ":\\s+([\\d.]+)").matcher(output);
        if (!found.find()) {
            throw new IOException("likwid-bench printed no " + figure + ":\n" + output);
        }
        return Double.parseDouble(found.group(1)) * 1e6;
    }
}
