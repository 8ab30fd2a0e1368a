package dev.rafter.worker.count.steps;

import dev.rafter.api.Setup;
import dev.rafter.api.Team;
import java.util.concurrent.Phaser;

/** Steps whose traffic has a closed form. */
public final class Traffic {
    private Traffic() {}

    public static final class Triad extends Fixture {
        final double[] a, b, c;
        final Team team;

        public Triad(Setup setup) {
            int n = setup.integer("n");
            a = new double[n];
            b = new double[n];
            c = new double[n];
            team = setup.team();
        }

        @Override
        public void run() {
            team.split(a.length, (_, from, to) -> {
                for (int i = from; i < to; i++) {
                    a[i] = b[i] + 3 * c[i];
                }
            });
        }
    }

    /** Each member sums an array of n, its own or a common one, over and over. */
    public static final class Sweeps extends Fixture {
        final double[][] data;
        final boolean shared;
        final int sweeps;
        final Team team;

        public Sweeps(Setup setup) {
            team = setup.team();
            shared = setup.integer("shared") == 1;
            sweeps = setup.integer("sweeps");
            data = new double[shared ? 1 : team.size()][setup.integer("n")];
        }

        @Override
        public void run() {
            team.split(team.size(), (member, _, _) -> {
                double[] x = data[shared ? 0 : member];
                double sum = 0;
                for (int sweep = 0; sweep < sweeps; sweep++) {
                    for (double value : x) {
                        sum += value;
                    }
                }
                keep(sum);
            });
        }
    }

    /** Goes down the columns from the last row up, so that rows are first touched against their order in memory. */
    public static final class Columns extends Fixture {
        final double[][] grid;

        public Columns(Setup setup) {
            grid = new double[setup.integer("n")][setup.integer("n")];
        }

        @Override
        public void run() {
            double sum = 0;
            for (int j = 0; j < grid.length; j++) {
                for (int i = grid.length - 1; i >= 0; i--) {
                    sum += grid[i][j];
                }
            }
            keep(sum);
        }
    }

    /** A long copy with no arithmetic, and then many sweeps. */
    public static final class PacksFirst extends Fixture {
        final double[] source, packed;

        public PacksFirst(Setup setup) {
            source = new double[setup.integer("n")];
            packed = new double[source.length];
        }

        @Override
        public void run() {
            for (int i = 0; i < source.length; i++) {
                packed[i] = source[i];
            }
            double sum = 0;
            for (int sweep = 0; sweep < 100; sweep++) {
                for (int i = 0; i < packed.length; i++) {
                    sum += packed[i];
                }
            }
            keep(sum);
        }
    }

    public static final class Scratch extends Fixture {
        public Scratch(Setup setup) {}

        @Override
        public void run() {
            double[] scratch = new double[1000];
            for (int i = 0; i < scratch.length; i++) {
                scratch[i] = i;
            }
        }
    }

    /** Members that wait for one another, at a barrier and for a lock that is held while a trace fills. */
    public static final class Synchronised extends Fixture {
        final double[] sums;
        final Team team;

        public Synchronised(Setup setup) {
            sums = new double[setup.integer("n")];
            team = setup.team();
        }

        @Override
        public void run() {
            var barrier = new Phaser(team.size());
            team.split(team.size(), (_, _, _) -> {
                barrier.arriveAndAwaitAdvance();
                synchronized (sums) {
                    for (int i = 0; i < sums.length; i++) {
                        sums[i] = i;
                    }
                }
            });
        }
    }

    public static final class OutOfBounds extends Fixture {
        final double[] x;
        final Team team;

        public OutOfBounds(Setup setup) {
            x = new double[setup.integer("n")];
            team = setup.team();
        }

        @Override
        public void run() {
            team.split(x.length, (_, from, _) -> x[from - 1] = 1);
        }
    }
}
