package dev.rafter.benchmark;

import dev.rafter.model.Cache;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;

/** Runs the C twins of the student kernels under cachegrind. */
public final class Cachegrind {
    private final Path valgrind;
    private final Path folder;

    public Cachegrind(Path gcc, Path valgrind, Path folder) throws IOException, InterruptedException {
        this.valgrind = valgrind;
        this.folder = folder;
        Files.writeString(folder.resolve("twins.c"), Twin.resource("twins.c"));
        run(gcc.toString(), "-O1", "twins.c", "-o", "twins");
    }

    /** Of a run on warm caches. Cachegrind has two levels, and takes only those with a power of two of sets. */
    public Twin.Misses misses(Twin twin, Cache first, Cache last) throws IOException, InterruptedException {
        run(
                valgrind.toString(),
                "--tool=cachegrind",
                "--cache-sim=yes",
                "--cachegrind-out-file=profile",
                "--I1=32768,8,64",
                "--D1=" + shape(first),
                "--LL=" + shape(last),
                "./twins",
                twin.kernel(),
                Integer.toString(twin.size()),
                Integer.toString(twin.times()));
        var totals = new HashMap<String, Double>();
        String[] events = {};
        boolean counted = false;
        for (String line : Files.readAllLines(folder.resolve("profile"))) {
            // A row has a line number where the heading has its label, and then a count for each event.
            String[] words = line.strip().split(" +", -1);
            if (line.startsWith("events:")) {
                events = words;
            } else if (line.startsWith("fn=")) {
                counted = line.equals("fn=counted");
            } else if (counted && words[0].matches("\\d+")) {
                for (int column = 1; column < words.length; column++) {
                    totals.merge(events[column], Double.parseDouble(words[column]), Double::sum);
                }
            }
        }
        return new Twin.Misses(totals.get("D1mr") + totals.get("D1mw"), totals.get("DLmr") + totals.get("DLmw"));
    }

    private static String shape(Cache cache) {
        return cache.bytes() + "," + cache.ways() + "," + cache.lineBytes();
    }

    private void run(String... command) throws IOException, InterruptedException {
        Process process = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .start();
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        if (process.waitFor() != 0) {
            throw new IOException(command[0] + " failed: " + output.strip());
        }
    }
}
