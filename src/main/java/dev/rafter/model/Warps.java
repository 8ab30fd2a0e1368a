package dev.rafter.model;

import java.util.List;
import java.util.function.ToDoubleFunction;

/**
 * What the warps of one invocation do, estimated from a sample of them and scaled to the whole grid. It follows from the
 * step's declared addresses and branches, for warps of 32 threads, sectors of 32 bytes and 32 banks of 4 bytes.
 *
 * @param sampledShare of all the grid's warps
 * @param instructions the declared accesses and operations, counted once for each warp that issues them
 * @param activeLanes the threads that take part in those instructions, summed: at most 32 times as many
 */
public record Warps(
        double sampledShare,
        double instructions,
        double activeLanes,
        List<Access> accesses,
        List<Branch> branches,
        List<Evaluation> evaluations) {
    public static final int LANES = 32;
    public static final int SECTOR_BYTES = 32;

    /** What the banks of shared memory deliver in one pass. */
    public static final int PASS_BYTES = 128;

    public Warps {
        accesses = List.copyOf(accesses);
        branches = List.copyOf(branches);
        evaluations = List.copyOf(evaluations);
    }

    /** Of a kernel that only adds and multiplies. */
    public Warps(
            double sampledShare,
            double instructions,
            double activeLanes,
            List<Access> accesses,
            List<Branch> branches) {
        this(sampledShare, instructions, activeLanes, accesses, branches, List.of());
    }

    public enum Space {
        GLOBAL,
        SHARED
    }

    /**
     * One load or store in the source.
     *
     * @param requests how often a warp issues it
     * @param threadBytes what the threads ask for, each counted alone
     * @param distinctBytes the same, with an address that several threads of a request share counted once
     * @param transactions sectors of global memory, or passes through the banks of shared memory
     * @param fewestTransactions what the same requests would take if their distinct bytes were packed and aligned
     */
    public record Access(
            Space space,
            int line,
            String array,
            boolean store,
            double requests,
            double threadBytes,
            double distinctBytes,
            double transactions,
            double fewestTransactions) {
        public double excess() {
            return transactions - fewestTransactions;
        }
    }

    /**
     * One condition in the source.
     *
     * @param tests how often a warp comes to it
     * @param divergent how often that warp's threads then disagree
     * @param instructions those issued under it
     * @param fewestInstructions what they would be if each block's threads that take it were packed into whole warps
     */
    public record Branch(int line, double tests, double divergent, double instructions, double fewestInstructions) {
        public double excess() {
            return instructions - fewestInstructions;
        }
    }

    /**
     * A divide, a root or an elementary function in one statement of the source.
     *
     * @param calls how often a warp makes it
     * @param instructions the least FP64 instructions that those calls issue
     */
    public record Evaluation(int line, String function, double calls, double instructions) {}

    public List<Access> accesses(Space space) {
        return accesses.stream().filter(access -> access.space() == space).toList();
    }

    public double total(Space space, ToDoubleFunction<Access> figure) {
        return accesses(space).stream().mapToDouble(figure).sum();
    }

    /** The sectors that the warps ask for. Caches serve many of them, so this is not the traffic of DRAM. */
    public double requestedBytes() {
        return SECTOR_BYTES * total(Space.GLOBAL, Access::transactions);
    }

    /** The share of a warp's threads that take part in the average instruction. */
    public double activeShare() {
        return instructions == 0 ? 1 : activeLanes / (LANES * instructions);
    }
}
