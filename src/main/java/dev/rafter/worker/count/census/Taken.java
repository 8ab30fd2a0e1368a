package dev.rafter.worker.count.census;

import dev.rafter.model.Census;
import dev.rafter.model.Loop;
import java.util.List;
import java.util.function.ToLongFunction;

/** What one whole run of a kernel executed, over all threads. */
public final class Taken {
    private final Census census;
    private final List<Loop> loops;
    private final Program program;
    private final ToLongFunction<Block> executions;

    Taken(Census census, List<Loop> loops, Program program, ToLongFunction<Block> executions) {
        this.census = census;
        this.loops = List.copyOf(loops);
        this.program = program;
        this.executions = executions;
    }

    public Census census() {
        return census;
    }

    /** The innermost loops that ran, in the order of their lines. */
    public List<Loop> loops() {
        return loops;
    }

    /**
     * How often an instruction began to run, or 0 if there is no such instruction.
     *
     * @param methodNameAndDescriptor such as {@code run()V}
     * @param bytecodeIndex in the class file as the blueprint gives it
     */
    public long executions(String binaryClassName, String methodNameAndDescriptor, int bytecodeIndex) {
        return listing(binaryClassName, methodNameAndDescriptor).executions(bytecodeIndex);
    }

    /** Empty if there is no such method. */
    public Listing listing(String binaryClassName, String methodNameAndDescriptor) {
        Routine routine = program.routines.get(binaryClassName.replace('.', '/') + "." + methodNameAndDescriptor);
        return new Listing(
                routine == null ? List.of() : routine.nodes,
                node -> executions.applyAsLong(node.routine.blockOf(node)));
    }
}
