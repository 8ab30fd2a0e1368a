package dev.rafter.kernels.sgp4.gpu;

import static dev.rafter.kernels.gpu.Elementary.ATAN2;
import static dev.rafter.kernels.gpu.Elementary.CBRT;
import static dev.rafter.kernels.gpu.Elementary.DIVIDE;
import static dev.rafter.kernels.gpu.Elementary.SINE;
import static dev.rafter.kernels.gpu.Elementary.SQRT;
import static dev.rafter.kernels.sgp4.Coefficients.BODY;
import static dev.rafter.kernels.sgp4.Coefficients.COMMON;
import static dev.rafter.kernels.sgp4.Coefficients.DRAG;
import static dev.rafter.kernels.sgp4.Coefficients.RESONANCE;
import static dev.rafter.kernels.sgp4.Coefficients.TERM;
import static dev.rafter.kernels.sgp4.Ephemeris.AXES;

import dev.rafter.kernels.gpu.Simt;
import dev.rafter.kernels.gpu.phases.Idioms;
import dev.rafter.kernels.gpu.phases.Work;
import dev.rafter.kernels.sgp4.Coefficients.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;

/** What the threads of {@code sgp4/propagate.cu} do, if no satellite stops early and each takes its typical rounds. */
final class Declaration {
    /** The operations for one state: those of every satellite, and those under each branch. */
    private static final int ALWAYS = 156, EACH_ROUND = 13, DETAILED = 15, TIDES = 96, LYDDANE = 8, RESONANT = 25;

    /** The operations of a stride of the resonance's integration, and of each term in it. */
    private static final int STRIDE = 18, EACH_TERM = 11;

    private static final double STRIDE_MINUTES = 720;

    /** Two fields are only read before the loop. */
    private static final int READ_ONCE = 2;

    private final List<Path> paths;
    private final int times;
    private final GpuSgp4.Spacing spacing;

    /** Counting the start at the epoch as one. */
    private final int strides;

    /** The paths are by thread. */
    Declaration(List<Path> paths, double[] minutes, GpuSgp4.Spacing spacing) {
        this.paths = paths;
        this.spacing = spacing;
        times = minutes.length;
        strides = 1 + (int) (Arrays.stream(minutes).map(Math::abs).max().orElse(0) / STRIDE_MINUTES);
    }

    Work work() {
        double operations = 0, fields = times;
        for (Path path : paths) {
            boolean resonant = path.terms() > 0;
            int each = ALWAYS
                    + EACH_ROUND * path.rounds()
                    + (path.detailed() ? DETAILED : 0)
                    + (path.deep() ? TIDES : 0)
                    + (path.lyddane() ? LYDDANE : 0)
                    + (resonant ? RESONANT : 0);
            operations += (double) times * each + (resonant ? strides * (STRIDE + EACH_TERM * path.terms()) : 0);
            fields += COMMON
                    + (path.detailed() ? DRAG : 0)
                    + (path.deep() ? 2 * BODY : 0)
                    + (resonant ? RESONANCE + TERM * path.terms() : 0);
        }
        return Work.fp64(
                operations,
                Double.BYTES * fields + paths.size() * (2.0 * Integer.BYTES + (double) Double.BYTES * AXES * times));
    }

    void follow(Simt s, int block) {
        Idioms.oneEach(s, "if (i >= n)", paths.size(), block, i -> new Block(s, i).all());
    }

    /** A stretch of loads is declared at its first line. Where its fields lie in the row changes no count. */
    private final class Block {
        private final Simt s;
        private final Simt.Index i;

        Block(Simt s, Simt.Index i) {
            this.s = s;
            this.i = i;
        }

        void all() {
            read("bool deep =", READ_ONCE);
            when("if (resonant)", path -> path.terms() > 0, () -> s.loop(strides, _ -> stride()));
            s.loop(times, k -> {
                s.global("minutes").load("= minutes[k]", _ -> k);
                read("o.a = FIELD(AXIS)", 14);
                s.compute(6);
                when("if (resonant)", path -> path.terms() > 0, this::resonate);
                drag();
                when("if (deep)", Path::deep, this::swing);
                place();
                write(k);
            });
            s.global("reached").ints().store("reached[i] = k", i);
            s.global("faults").ints().store("faults[i] = fault", i);
        }

        private void stride() {
            read("FIELD(BULGE_PERIGEE_RATE)", 5);
            s.compute(10);
            for (int term = 0; term < 10; term++) {
                int done = term;
                when("term < end", path -> path.terms() > done, () -> {
                    read("double amplitude =", TERM);
                    s.evaluate("p.rate +=", SINE, 2);
                    s.compute(5);
                });
            }
        }

        private void resonate() {
            read("FIELD(SIDEREAL)", 4);
            s.evaluate("cbrt(", DIVIDE, 1);
            s.evaluate("cbrt(", CBRT, 1);
            s.compute(14);
        }

        private void drag() {
            read("if (FIELD(DETAILED)", 1);
            when("if (FIELD(DETAILED)", Path::detailed, () -> {
                read("FIELD(ETA)", DRAG);
                s.evaluate("FIELD(ETA)", SINE, 1);
                s.evaluate("FIELD(ROUNDING_SWING)", SINE, 1);
                s.compute(9);
            });
            read("FIELD(SHRINK1)", 8);
            s.compute(11);
        }

        private void swing() {
            read("FIELD(at) *", 2 * BODY);
            s.evaluate("double f =", SINE, 2);
            s.evaluate("double sinF =", SINE, 4);
            s.evaluate("o.sinI = sine(", SINE, 2);
            s.compute(48);
            when("if (o.inclination >= 0.2)", path -> !path.lyddane(), () -> s.evaluate("swings[SWAY] /", DIVIDE, 1));
            when("if (o.inclination >= 0.2)", Path::lyddane, () -> {
                s.evaluate("atan2(", ATAN2, 1);
                s.compute(6);
            });
        }

        private void place() {
            s.evaluate("double shift =", DIVIDE, 1);
            s.evaluate("double ex =", SINE, 2);
            s.evaluate("double mean =", DIVIDE, 1);
            for (int round = 0; round < 10; round++) {
                int done = round;
                when("fabs(step) >= 1e-12", path -> path.rounds() > done, () -> {
                    s.evaluate("sinE = sine(angle)", SINE, 2);
                    s.evaluate("step = (mean", DIVIDE, 1);
                    s.compute(10);
                });
            }
            s.evaluate("sqrt(roundness2)", SQRT, 1);
            s.evaluate("bend = eSin", SQRT, 1);
            s.evaluate("bend = eSin", DIVIDE, 3);
            s.compute(29);
        }

        private void write(int k) {
            s.evaluate("double size =", DIVIDE, 3);
            s.evaluate("double size =", SQRT, 1);
            s.evaluate("double sinAdvance =", SINE, 2);
            s.evaluate("double sinI = sine(", SINE, 4);
            s.compute(52);
            for (int axis = 0; axis < AXES; axis++) {
                int offset = (k * AXES + axis) * spacing.stride();
                s.global("states").store("state[0] =", t -> i.of(t) * spacing.states() + offset);
            }
        }

        private void read(String snippet, int fields) {
            s.loop(
                    fields,
                    field -> s.global("table")
                            .load(snippet, t -> i.of(t) * spacing.tables() + field * spacing.stride()));
        }

        private void when(String snippet, Predicate<Path> condition, Runnable body) {
            s.when(snippet, t -> condition.test(paths.get(i.of(t))), body);
        }
    }
}
