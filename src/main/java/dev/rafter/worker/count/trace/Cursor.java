package dev.rafter.worker.count.trace;

import dev.rafter.worker.count.cache.Ledger;
import java.lang.foreign.MemorySegment;
import org.jspecify.annotations.Nullable;

/**
 * Where one core last was at one site. Most accesses stay in the same array and repeat the last stride and width, and
 * are only counted; such a stretch is booked when it ends.
 */
final class Cursor {
    private static final long NOWHERE = Long.MIN_VALUE;

    /** A step of no more than this stays in a line, or goes on to its neighbour. */
    private static final int NEAR_BYTES = 64;

    /** Enough for the arms of a stencil, or for a short inner loop and the way back from it. */
    private static final int JUMPS = 4;

    /** A segment may be accessed in any width, and its bytes must be counted once. */
    private static final int SEGMENT_GRAIN = 2;

    private final int site;
    private final boolean store;
    private final Pattern pattern;
    private final Replay replay;
    private final long[] jumps = new long[JUMPS];
    private int oldestJump;
    private @Nullable Region region;
    private long lastAddress = NOWHERE;
    private long stride;
    private int width;
    private long repeats;
    private int grain;
    private long lastField = NOWHERE;

    @Nullable
    Object data;

    /** The address of the data as it was allocated, and as the caches see it. */
    long born, base;

    long bytes;
    long dropped;

    Cursor(int site, boolean store, Replay replay) {
        this.site = site;
        this.store = store;
        this.replay = replay;
        pattern = replay.pattern(site);
    }

    void moveTo(@Nullable Object other, long newest) {
        data = other;
        if (other == null) {
            bytes = 0;
            return;
        }
        Layout layout = replay.layout();
        Region next = region == null ? null : region.nextRow;
        if (next == null || !next.refersTo(other)) {
            next = layout.regionOf(other);
            layout.join(next, pattern.pool(), region == null);
            pattern.noteElements(next.elementBytes);
            useGrain(other instanceof MemorySegment ? SEGMENT_GRAIN : Integer.numberOfTrailingZeros(next.elementBytes));
        }
        region = next;
        born = next.address;
        base = layout.wrapped(born);
        bytes = next.bytes;
        if (layout.isFresh(born)) {
            pattern.pool().useFresh(born, born + bytes, newest);
        }
    }

    /** Whether the site's last access was to the same field of the same object. */
    boolean rereads(long address) {
        boolean same = address == lastField;
        lastField = address;
        return same;
    }

    /** Returns the address that the caches see. */
    long stepToField(long address, int fieldBytes, long newest) {
        Layout layout = replay.layout();
        if (layout.isFresh(address)) {
            pattern.pool().useFresh(address, address + fieldBytes, newest);
        }
        useGrain(Integer.numberOfTrailingZeros(fieldBytes));
        step(layout.wrapped(address), fieldBytes);
        return lastAddress;
    }

    private void useGrain(int chosen) {
        if (chosen != grain) {
            settle();
            grain = chosen;
        }
    }

    void step(long address, int accessBytes) {
        if (address - lastAddress == stride && accessBytes == width) {
            repeats++;
            lastAddress = address;
        } else {
            turn(address, accessBytes);
        }
    }

    private void turn(long address, int accessBytes) {
        settle();
        width = accessBytes;
        pattern.addWidth(accessBytes);
        boolean first = lastAddress == NOWHERE;
        stride = first ? 0 : address - lastAddress;
        lastAddress = address;
        if (first) {
            book(1);
        } else {
            repeats = 1;
            if (Math.abs(stride) > NEAR_BYTES && !repeatsAJump()) {
                pattern.add(Tally.IRREGULAR, 1);
                jumps[oldestJump++ & (JUMPS - 1)] = stride;
            }
        }
    }

    private boolean repeatsAJump() {
        for (int i = 0; i < JUMPS; i++) {
            if (Math.abs(stride - jumps[i]) < NEAR_BYTES) {
                jumps[i] = stride;
                return true;
            }
        }
        return false;
    }

    void settle() {
        if (repeats > 0) {
            pattern.addSteps(stride, repeats);
            book(repeats);
            repeats = 0;
        }
        if (dropped > 0) {
            pattern.add(Tally.DROPPED, dropped);
            dropped = 0;
        }
    }

    private void book(long accesses) {
        replay.ledger().add(site, Ledger.ACCESSES, accesses);
        replay.ledger().add(site, Ledger.BYTES, accesses * width);
        long back = (accesses - 1) * stride;
        if (Math.abs(stride) <= width) {
            touch(Math.min(lastAddress, lastAddress - back), Math.abs(back) + width);
        } else {
            for (long i = 0; i < accesses; i++) {
                touch(lastAddress - i * stride, width);
            }
        }
    }

    private void touch(long address, long length) {
        long added = replay.touched.add(address, length, grain);
        if (added > 0) {
            pattern.add(Tally.NEW_BYTES, added);
            pattern.add(Tally.FRESH_BYTES, replay.layout().isFresh(address) ? added : 0);
        }
        if (store) {
            pattern.add(Tally.NEW_WRITTEN, replay.written.add(address, length, grain));
        }
    }
}
