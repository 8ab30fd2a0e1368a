package dev.rafter.kernels.bigmul;

import dev.rafter.api.Team;
import dev.rafter.kernels.Solver;
import java.util.Arrays;

/**
 * Schönhage-Strassen on a team. The threads share the butterflies of the first stages, until the transform has fallen
 * into enough independent parts. Then each takes whole parts, and waits for nobody.
 */
public final class Threads implements Solver<long[]> {
    private final Team team;
    private final SchoenhageStrassen work;
    private final FermatRing[] rings;
    private final int partSize;

    /** By thread, the carry out of its stretch of the product, and the limb where that belongs. */
    private final long[] carries;

    private final int[] ends;

    public Threads(Operands operands, Team team) {
        this.team = team;
        work = new SchoenhageStrassen(operands, team);
        int ringLimbs = Cut.of(operands.limbs()).ring();
        rings = new FermatRing[team.size()];
        Arrays.setAll(rings, _ -> new FermatRing(ringLimbs));
        // Parts come in powers of two. Any other number of threads needs many for an even share.
        int parts = Integer.bitCount(team.size()) == 1 ? team.size() : 16 * Integer.highestOneBit(team.size());
        partSize = work.points / Math.clamp(parts, 2, work.points);
        carries = new long[team.size()];
        ends = new int[team.size()];
    }

    @Override
    public void run() {
        int points = work.points;
        team.split(points / 2, (member, from, to) -> work.spread(rings[member], from, to));
        for (int stage = points / 2; stage > partSize; stage /= 2) {
            int size = stage;
            team.split(points / 2, (member, from, to) -> work.forward(rings[member], size, from, to));
        }
        team.split(points / partSize, (member, from, to) -> {
            for (int part = from; part < to; part++) {
                work.convolve(rings[member], part * partSize, partSize);
            }
        });
        for (int stage = 2 * partSize; stage <= points; stage *= 2) {
            int size = stage;
            team.split(points / 2, (member, from, to) -> work.inverse(rings[member], size, from, to));
        }
        team.split(points, (member, from, to) -> work.reduce(rings[member], from, to));
        team.split(points, (member, from, to) -> {
            carries[member] = work.gather(from, to);
            ends[member] = to * work.piece;
        });
        for (int member = 0; member < carries.length; member++) {
            Limbs.ripple(work.product, ends[member], work.product.length, carries[member]);
        }
    }

    @Override
    public long[] result() {
        return work.result();
    }
}
