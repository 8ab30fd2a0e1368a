package dev.rafter.advice;

/** A lower ceiling: something that a core spends time on, and that no roof accounts for. */
enum Wait {
    /** Operations that each need the result of the one before. */
    CHAIN,
    /** Arithmetic on one element at a time, once an experiment has shown that this is how it runs. */
    SCALAR,
    /** Divides, roots and elementary functions. */
    FUNCTIONS,
    /** Misses that no prefetcher can foresee. */
    SCATTERED,
    ALLOCATION,
    BRANCHES,
    /** Cache lines on their way from one writing core to another. */
    SHARING;

    /** The least time that it takes by the counts and the machine's costs. That may be more than the run took. */
    double estimate(Evidence evidence) {
        return switch (this) {
            case CHAIN -> DependencyChain.seconds(evidence);
            case SCALAR -> NotVectorised.proven(evidence) ? evidence.scalarSeconds() : 0;
            case FUNCTIONS -> ExpensiveMath.seconds(evidence);
            case SCATTERED -> RandomAccess.seconds(evidence);
            case ALLOCATION -> Allocation.seconds(evidence);
            case BRANCHES -> UnpredictableBranch.seconds(evidence);
            case SHARING -> SharedLines.seconds(evidence);
        };
    }
}
