package dev.rafter.worker.count.trace;

import dev.rafter.worker.count.cache.Ledger;
import org.jspecify.annotations.Nullable;

/** Where one member last was at one site. Most accesses stay in the same array and repeat the last stride and width. */
final class Cursor {
    private static final long NOWHERE = Long.MIN_VALUE;

    private final int site;
    private final Pattern pattern;
    private final Ledger ledger;
    private @Nullable Region region;
    private long lastAddress = NOWHERE;
    private long stride;
    private int width;
    private long repeats;

    @Nullable
    Object data;

    long base;
    long bytes;

    Cursor(int site, Pattern pattern, Ledger ledger) {
        this.site = site;
        this.pattern = pattern;
        this.ledger = ledger;
    }

    void moveTo(@Nullable Object other, Layout layout) {
        data = other;
        if (other == null) {
            bytes = 0;
            return;
        }
        Region next = region == null ? null : region.nextRow;
        if (next == null || !next.refersTo(other)) {
            next = layout.regionOf(other);
            pattern.pool().absorb(next.pool);
        }
        region = next;
        base = next.address;
        bytes = next.bytes;
    }

    void step(long address, int accessBytes) {
        if (address - lastAddress == stride && accessBytes == width) {
            repeats++;
        } else {
            turn(address, accessBytes);
        }
        lastAddress = address;
    }

    private void turn(long address, int accessBytes) {
        settle();
        width = accessBytes;
        pattern.addWidth(accessBytes);
        if (lastAddress == NOWHERE) {
            book(1);
        } else {
            stride = address - lastAddress;
            repeats = 1;
        }
    }

    void settle() {
        if (repeats > 0) {
            pattern.addSteps(stride, repeats);
            book(repeats);
            repeats = 0;
        }
    }

    private void book(long accesses) {
        ledger.add(site, Ledger.ACCESSES, accesses);
        ledger.add(site, Ledger.BYTES, accesses * width);
    }
}
