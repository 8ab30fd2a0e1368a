package dev.rafter.worker.count.census;

import dev.rafter.model.Census;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Adds up the parts of a run. */
final class Shares {
    private final List<Block> blocks;
    private final List<Double> work = new ArrayList<>();
    private final Map<Integer, Long> serial = new TreeMap<>();
    private final Map<Integer, Long> busiest = new TreeMap<>();

    Shares(List<Block> blocks) {
        this.blocks = blocks;
    }

    void add(Part.Outcome part) {
        book(serial, part.serial());
        for (int rank = 0; rank < part.shares().size(); rank++) {
            if (rank == work.size()) {
                work.add(0.0);
            }
            work.set(rank, work.get(rank) + part.shares().get(rank).work());
        }
        part.shares().stream().limit(1).forEach(largest -> book(busiest, largest));
    }

    Census.@Nullable Teamwork teamwork() {
        Integer line = mainLine(busiest);
        if (line == null) {
            return null;
        }
        double alone = serial.values().stream().mapToDouble(Long::doubleValue).sum();
        return new Census.Teamwork(work.size(), work, alone, alone + work.getFirst(), line, mainLine(serial));
    }

    private static void book(Map<Integer, Long> byBlock, Piece piece) {
        if (piece.work() > 0) {
            byBlock.merge(piece.block(), piece.work(), Long::sum);
        }
    }

    private @Nullable Integer mainLine(Map<Integer, Long> byBlock) {
        return byBlock.entrySet().stream()
                .max(Map.Entry.comparingByValue())
                .map(most -> blocks.get(most.getKey()).mainLine())
                .orElse(null);
    }
}
