package dev.rafter.worker.count.trace;

import org.jspecify.annotations.Nullable;

/** Where one member last was at one site. Most accesses stay in the same array and repeat the last stride and width. */
final class Cursor {
    private final Pattern pattern;
    private @Nullable Region region;
    private long lastAddress = -1;
    private long stride;
    private long repeats;
    private int widestBytes;

    @Nullable
    Object data;

    long base;
    long bytes;

    Cursor(Pattern pattern) {
        this.pattern = pattern;
    }

    void moveTo(Object other, Layout layout) {
        Region next = region == null ? null : region.nextRow;
        if (next == null || !next.refersTo(other)) {
            next = layout.regionOf(other);
            pattern.pool().absorb(next.pool);
        }
        region = next;
        data = other;
        base = next.address;
        bytes = next.bytes;
    }

    void step(long address, int width) {
        if (address - lastAddress == stride && width <= widestBytes) {
            repeats++;
        } else {
            turn(address, width);
        }
        lastAddress = address;
    }

    private void turn(long address, int width) {
        settle();
        widestBytes = Math.max(widestBytes, width);
        pattern.addWidth(width);
        if (lastAddress >= 0) {
            stride = address - lastAddress;
            repeats = 1;
        }
    }

    void settle() {
        if (repeats > 0) {
            pattern.addSteps(stride, repeats);
            repeats = 0;
        }
    }
}
