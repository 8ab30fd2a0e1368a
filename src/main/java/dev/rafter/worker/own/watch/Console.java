package dev.rafter.worker.own.watch;

import dev.rafter.text.Messages;
import dev.rafter.text.Units;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;

/** The standard streams of a kernel. What it prints goes nowhere slow, and only so much of it is kept. */
public final class Console implements AutoCloseable {
    /** A million short lines. More than that in one call is a program that prints, and no kernel. */
    private static final int MOST_BYTES = 32 << 20;

    private static final int SHOWN_BYTES = 4000;

    private final PrintStream out = System.out;
    private final PrintStream err = System.err;
    private final InputStream in = System.in;
    private final ByteArrayOutputStream start = new ByteArrayOutputStream();
    private @Nullable ByteArrayOutputStream recording;
    private boolean showing = true;
    private long bytes;

    Console() {
        System.setOut(new PrintStream(new Sink(true), false, StandardCharsets.UTF_8));
        System.setErr(new PrintStream(new Sink(false), false, StandardCharsets.UTF_8));
        System.setIn(new InputStream() {
            @Override
            public int read() {
                throw new Faults.Refusal(Messages.get("own.fault.input"));
            }

            @Override
            public int read(byte[] buffer, int from, int length) {
                return read();
            }
        });
    }

    /** What a call prints on its standard output. */
    public String record(Runnable call) {
        var text = new ByteArrayOutputStream();
        recordInto(text);
        try {
            call.run();
        } finally {
            recordInto(null);
        }
        return text.toString(StandardCharsets.UTF_8);
    }

    /** The start of all that has been printed so far, or null. Nothing later is added to it. */
    public synchronized @Nullable String shown() {
        showing = false;
        return start.size() == 0 ? null : excerpt(start.toString(StandardCharsets.UTF_8), SHOWN_BYTES);
    }

    /** Without the control characters, which would command a terminal. */
    static String excerpt(String text, int characters) {
        String plain = text.replaceAll("\\e\\[[\\d;]*\\p{Alpha}|[\\p{Cc}&&[^\\n\\t]]", "");
        return plain.length() > characters ? plain.substring(0, characters) + "…" : plain;
    }

    synchronized void beginCall() {
        bytes = 0;
    }

    @Override
    public void close() {
        System.setOut(out);
        System.setErr(err);
        System.setIn(in);
    }

    private synchronized void recordInto(@Nullable ByteArrayOutputStream text) {
        recording = text;
    }

    private synchronized void take(byte[] buffer, int from, int length, boolean standard) {
        bytes += length;
        if (bytes > MOST_BYTES) {
            throw new Faults.Refusal(Messages.get("own.fault.flood", Units.size(MOST_BYTES)));
        }
        if (showing) {
            start.write(buffer, from, Math.clamp(SHOWN_BYTES + 1L - start.size(), 0, length));
        }
        if (standard && recording != null) {
            recording.write(buffer, from, length);
        }
    }

    private final class Sink extends OutputStream {
        private final boolean standard;

        Sink(boolean standard) {
            this.standard = standard;
        }

        @Override
        public void write(int value) {
            write(new byte[] {(byte) value}, 0, 1);
        }

        @Override
        public void write(byte[] buffer, int from, int length) {
            take(buffer, from, length, standard);
        }
    }
}
