package dev.rafter.worker.count.census;

import dev.rafter.model.Census;
import dev.rafter.worker.ThreadTeam;
import dev.rafter.worker.TrialSetup;
import dev.rafter.worker.subject.Blueprint;
import dev.rafter.worker.subject.Subject;
import java.lang.classfile.ClassFile;
import java.lang.classfile.CodeBuilder;
import java.lang.classfile.CodeElement;
import java.lang.classfile.CodeTransform;
import java.lang.classfile.Instruction;
import java.lang.classfile.MethodModel;
import java.lang.classfile.MethodTransform;
import java.lang.classfile.attribute.CodeAttribute;
import java.lang.constant.ClassDesc;
import java.lang.constant.ConstantDescs;
import java.lang.constant.MethodTypeDesc;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.DoubleConsumer;

/** Runs a kernel once with counters in its bytecode, and says exactly what it executed. */
public final class CensusTaker {
    private CensusTaker() {}

    /** Whatever the kernel throws is thrown here, as it is. */
    public static synchronized Taken take(
            Blueprint blueprint, Map<String, String> params, int threads, DoubleConsumer progress) {
        ClassFile files = blueprint.classFile();
        var program = new Program(
                blueprint.classes().values().stream().map(files::parse).toList(), false);
        var numbers = new HashMap<Block, Integer>();
        program.routines
                .values()
                .forEach(routine -> routine.blocks.forEach(block -> numbers.put(block, numbers.size())));
        Probes.ALL.clear();
        Probes.counts = ThreadLocal.withInitial(() -> {
            long[] counts = new long[numbers.size()];
            Probes.ALL.add(counts);
            return counts;
        });
        var rewritten = new HashMap<String, byte[]>();
        program.classes.forEach((name, model) ->
                rewritten.put(name.replace('/', '.'), files.transformClass(model, (type, member) -> {
                    if (member instanceof MethodModel method
                            && method.code().orElse(null) instanceof CodeAttribute code
                            && !method.methodName().equalsString("<clinit>")) {
                        Routine routine = Objects.requireNonNull(program.routines.get(Routine.key(name, method)));
                        type.transformMethod(
                                method, MethodTransform.transformingCode(counting(routine, code.maxLocals(), numbers)));
                    } else {
                        type.with(member);
                    }
                })));
        long[] totals = new long[numbers.size()];
        try (var team = new ThreadTeam(threads)) {
            Subject subject = blueprint.build(rewritten, new TrialSetup(params, team));
            subject.reset();
            Probes.ALL.forEach(counts -> Arrays.fill(counts, 0));
            subject.run();
            Probes.ALL.forEach(counts -> Arrays.setAll(totals, at -> totals[at] + counts[at]));
        }
        progress.accept(1);
        return new Taken(
                new Census(List.of(), List.of(), null),
                List.of(),
                program,
                block -> totals[numbers.getOrDefault(block, 0)]);
    }

    private static CodeTransform counting(Routine routine, int slot, Map<Block, Integer> numbers) {
        return new CodeTransform() {
            private int at;

            @Override
            public void atStart(CodeBuilder code) {
                code.invokestatic(
                                ClassDesc.of(Probes.class.getName()),
                                "counts",
                                MethodTypeDesc.of(ConstantDescs.CD_long.arrayType()))
                        .astore(slot);
            }

            @Override
            public void accept(CodeBuilder code, CodeElement element) {
                if (element instanceof Instruction) {
                    Node node = routine.nodes.get(at++);
                    Block block = routine.blockOf(node);
                    if (block.nodes.getFirst().equals(node)) {
                        code.aload(slot)
                                .loadConstant(numbers.getOrDefault(block, 0))
                                .dup2()
                                .laload()
                                .lconst_1()
                                .ladd()
                                .lastore();
                    }
                }
                code.with(element);
            }
        };
    }
}
