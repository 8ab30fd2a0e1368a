package dev.rafter.worker.phases;

import java.lang.classfile.ClassFile;
import java.lang.classfile.CodeElement;
import java.lang.classfile.MethodModel;
import java.lang.classfile.instruction.ReturnInstruction;
import java.lang.constant.ClassDesc;
import java.lang.constant.ConstantDescs;
import java.lang.constant.MethodTypeDesc;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Adds up the time that one thread spends in each phase. A phase inside a team's split is thus timed on the first member,
 * which stands for them all. A worker times one step at a time, so the clock is static, and costs the step no field.
 */
public final class PhaseClock {
    private static final ClassDesc SELF = ClassDesc.of(PhaseClock.class.getName());
    private static final MethodTypeDesc LEAVE = MethodTypeDesc.of(ConstantDescs.CD_void, ConstantDescs.CD_int);

    private static volatile @Nullable Thread owner;

    /** The nanoseconds of each phase, then the moment at which the present one began. */
    private static long[] nanos = new long[1];

    private PhaseClock() {}

    /** The class with calls of this clock round each of its phases. */
    public static byte[] fitted(SolverClass solver) {
        List<String> phases = solver.phases();
        return ClassFile.of().transformClass(solver.model, (type, element) -> {
            if (element instanceof MethodModel method
                    && SolverClass.phaseOf(method).isPresent()) {
                int phase = phases.indexOf(SolverClass.phaseOf(method).get());
                type.withMethodBody(
                        method.methodName(), method.methodType(), method.flags().flagsMask(), code -> {
                            code.invokestatic(SELF, "enter", ConstantDescs.MTD_void);
                            for (CodeElement part : method.code().orElseThrow()) {
                                if (part instanceof ReturnInstruction) {
                                    code.loadConstant(phase).invokestatic(SELF, "leave", LEAVE);
                                }
                                code.with(part);
                            }
                        });
            } else {
                type.with(element);
            }
        });
    }

    /** Starts from zero, for the calling thread. */
    public static void restart(int phases) {
        nanos = new long[phases + 1];
        owner = Thread.currentThread();
    }

    /** Does untimed work, which may call phases. */
    public static void unseen(Runnable work) {
        Thread timed = owner;
        owner = null;
        work.run();
        owner = timed;
    }

    /** The time of each phase since the restart, by its number. */
    public static double[] seconds() {
        return Arrays.stream(nanos, 0, nanos.length - 1)
                .mapToDouble(each -> each * 1e-9)
                .toArray();
    }

    public static void enter() {
        if (Thread.currentThread().equals(owner)) {
            nanos[nanos.length - 1] = System.nanoTime();
        }
    }

    public static void leave(int phase) {
        if (Thread.currentThread().equals(owner)) {
            nanos[phase] += System.nanoTime() - nanos[nanos.length - 1];
        }
    }
}
