package dev.rafter.worker.program;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.List;

/**
 * One run of a command to its end, with no input.
 *
 * @param lastLines the end of what it printed, on either stream
 */
record Execution(int status, double seconds, String lastLines) {
    private static final int KEPT_BYTES = 4000;
    private static final int LINES_SHOWN = 8;
    private static final int LONGEST_LINE = 200;

    /**
     * Whatever it leaves running is ended, or the next sample would be taken beside it.
     *
     * @throws IOException when it cannot be started
     */
    static Execution of(List<String> command) throws IOException {
        ProcessBuilder builder = new ProcessBuilder(command).redirectErrorStream(true);
        var tail = new Tail();
        long start = System.nanoTime();
        Process process = builder.start();
        Thread reader = Thread.ofPlatform().daemon().start(() -> tail.drain(process.getInputStream()));
        process.getOutputStream().close();
        try {
            int status = process.waitFor();
            double seconds = (System.nanoTime() - start) * 1e-9;
            Children.end();
            reader.join(Duration.ofSeconds(1));
            return new Execution(status, seconds, tail.lastLines());
        } catch (InterruptedException stopped) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException(stopped);
        }
    }

    /** The last bytes of a stream, however long that is. */
    private static final class Tail {
        private final byte[] kept = new byte[KEPT_BYTES];
        private int length;

        void drain(InputStream stream) {
            byte[] buffer = new byte[1 << 16];
            try (stream) {
                for (int read = stream.read(buffer); read >= 0; read = stream.read(buffer)) {
                    add(buffer, read);
                }
            } catch (IOException closed) {
                // What was read is all there is.
            }
        }

        private synchronized void add(byte[] buffer, int read) {
            int fresh = Math.min(read, KEPT_BYTES);
            int old = Math.min(length, KEPT_BYTES - fresh);
            System.arraycopy(kept, length - old, kept, 0, old);
            System.arraycopy(buffer, read - fresh, kept, old, fresh);
            length = old + fresh;
        }

        /** Without colours and other control characters, which would act on the terminal that shows them. */
        synchronized String lastLines() {
            List<String> lines = new String(kept, 0, length, StandardCharsets.UTF_8)
                    .lines()
                    .map(line -> line.replaceAll("\\e\\[[\\d;]*[A-Za-z]", "").replaceAll("\\p{Cc}", " "))
                    .filter(line -> !line.isBlank())
                    .map(line -> line.length() > LONGEST_LINE ? line.substring(0, LONGEST_LINE) + "…" : line)
                    .toList();
            return String.join("\n", lines.subList(Math.max(0, lines.size() - LINES_SHOWN), lines.size()));
        }
    }
}
