package dev.rafter.worker.gpu;

import dev.rafter.device.Extent;
import java.util.function.ToDoubleFunction;

/**
 * Keeps launches short on a GPU that drives a display. It times ever larger parts of a grid, and never launches a part
 * that the one before does not show to be safe.
 *
 * @param longestSeconds what one launch may take
 */
public record Watchdog(double longestSeconds) {
    /** Windows resets a GPU after 2 seconds. The rest is a margin for heat and for other programs. */
    public static final Watchdog STANDARD = new Watchdog(0.5);

    private static final int GROWTH = 4;

    /**
     * The time of one row of blocks. It errs on the long side, since a small part does not fill the device.
     *
     * @param seconds launches the first blocks of the grid, and times them
     */
    public double secondsPerRow(Extent grid, ToDoubleFunction<Extent> seconds) {
        for (long blocks = 1; ; blocks *= GROWTH) {
            Extent part = new Extent((int) Math.min(blocks, grid.x()), Math.clamp(blocks / grid.x(), 1, grid.y()));
            blocks = part.count();
            double taken = seconds.applyAsDouble(part);
            if (GROWTH * taken > longestSeconds) {
                // The first try may have included compiling, paging in or waking up.
                taken = Math.min(taken, seconds.applyAsDouble(part));
            }
            if (GROWTH * taken > longestSeconds || part.equals(grid)) {
                return taken * grid.x() / (double) blocks;
            }
        }
    }

    /** The rows of blocks in each of the fewest equal bands that are short enough; zero when even one row is not. */
    public int rowsPerBand(Extent grid, double secondsPerRow) {
        int most = (int) Math.min(grid.y(), longestSeconds / secondsPerRow);
        return most == 0 ? 0 : Math.ceilDiv(grid.y(), Math.ceilDiv(grid.y(), most));
    }
}
