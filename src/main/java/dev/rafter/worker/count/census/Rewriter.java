package dev.rafter.worker.count.census;

import java.lang.classfile.ClassFile;
import java.lang.classfile.CodeBuilder;
import java.lang.classfile.CodeElement;
import java.lang.classfile.Instruction;
import java.lang.classfile.Label;
import java.lang.classfile.MethodModel;
import java.lang.classfile.attribute.CodeAttribute;
import java.lang.classfile.instruction.BranchInstruction;
import java.lang.classfile.instruction.LookupSwitchInstruction;
import java.lang.classfile.instruction.SwitchCase;
import java.lang.classfile.instruction.TableSwitchInstruction;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * Copies one method, with a counter in each block. An innermost loop counts in locals, which are added to the thread's
 * array when it ends: the JIT works such a count out from the loop's own, and can still vectorise the loop.
 */
final class Rewriter {
    /** More than this would only be spilt from the registers. */
    private static final int MOST_HELD_IN_LOOP = 16;

    /** Each local is set to zero on every call, and makes the frame larger. */
    private static final int MOST_HELD = 64;

    private final Routine routine;
    private final Program program;
    private final Counters counters;
    private final CodeBuilder code;
    private final Emitter out;
    private final Map<Block, Cycle> loops = new HashMap<>();
    private final Map<Block, List<Integer>> flushes = new HashMap<>();

    /** For the head of each innermost loop, where its jumps back go: past the counter of entries. */
    private final Map<Block, Label> again = new HashMap<>();

    private Rewriter(Routine routine, Program program, Counters counters, CodeBuilder code, int firstSlot) {
        this.routine = routine;
        this.program = program;
        this.counters = counters;
        this.code = code;
        out = new Emitter(code, counters, firstSlot);
    }

    /**
     * The kernel's class files by binary name.
     *
     * @param hold whether loops may count in locals, whose counts an exception would lose
     */
    static Map<String, byte[]> rewrite(ClassFile files, Program program, Counters counters, boolean hold) {
        var rewritten = new HashMap<String, byte[]>();
        program.classes.forEach((name, model) ->
                rewritten.put(name.replace('/', '.'), Transforms.apply(files, model, (type, member) -> {
                    Routine routine = member instanceof MethodModel method
                            ? program.routines.get(Routine.key(name, method))
                            : null;
                    if (routine != null) {
                        type.transformMethod(routine.method, (copy, element) -> {
                            if (!(element instanceof CodeAttribute body) || counters.derived.contains(routine)) {
                                copy.with(element);
                            } else if (routine.name().equals("<clinit>")) {
                                copy.transformCode(body, Emitter.uncounted(body.maxLocals()));
                            } else {
                                copy.withCode(code -> new Rewriter(routine, program, counters, code, body.maxLocals())
                                        .copy(body, hold));
                            }
                        });
                    } else {
                        type.with(member);
                    }
                })));
        return rewritten;
    }

    private void copy(CodeAttribute body, boolean hold) {
        int held = 0;
        for (Cycle loop : routine.innermost()) {
            loops.put(loop.head(), loop);
            again.put(loop.head(), code.newLabel());
            held += hold && held < MOST_HELD ? hold(loop) : 0;
        }
        Iterator<Node> nodes = routine.nodes.iterator();
        for (CodeElement element : body) {
            if (element instanceof Instruction) {
                write(nodes.next());
            } else {
                code.with(element);
            }
        }
    }

    /** A loop that calls a library may wait there for other threads, and be part-way through when its counts are read. */
    private int hold(Cycle loop) {
        if (loop.nodes()
                .anyMatch(node -> program.calls(node, call -> !call.library().isEmpty() && !Library.pure(call)))) {
            return 0;
        }
        List<Integer> held = Stream.concat(
                        loop.blocks().stream().filter(block -> !block.catches).map(counters::of),
                        loop.nodes()
                                .filter(node -> counters.gauge(node) == Gauge.LANES)
                                .map(counters::amount))
                .limit(MOST_HELD_IN_LOOP)
                .toList();
        List<Block> exits = loop.blocks().stream()
                .flatMap(block -> block.successors.stream())
                .filter(next -> !loop.contains(next))
                .distinct()
                .toList();
        if (exits.isEmpty()) {
            return 0;
        }
        held.forEach(out::hold);
        exits.forEach(
                exit -> flushes.computeIfAbsent(exit, _ -> new ArrayList<>()).addAll(held));
        return held.size();
    }

    private void write(Node node) {
        Block block = routine.blockOf(node);
        if (block.nodes.getFirst().equals(node)) {
            begin(block);
        }
        Gauge gauge = counters.gauge(node);
        Call call = program.call(node);
        Fork fork = call == null ? null : Fork.of(call).orElse(null);
        if (gauge != null) {
            out.measure(node, gauge);
        } else if (call != null && fork != null) {
            out.announce(call, fork);
        } else if (Routine.targets(node.instruction).isEmpty()) {
            code.with(node.instruction);
        } else if (counters.predicts(node)) {
            writePredicted(node);
        } else {
            jump(node, target -> destination(node, target));
        }
    }

    private void begin(Block block) {
        flushes.getOrDefault(block, List.of()).forEach(out::flush);
        Cycle loop = loops.get(block);
        if (loop != null) {
            out.increment(counters.entriesTo(loop));
            code.labelBinding(again.get(block));
        }
        // The handler that releases a monitor guards itself, and the JIT gives up if anything in it could throw.
        if (!(block.catches && block.handlers.contains(block))) {
            out.increment(counters.of(block));
        }
    }

    /** Each way out of the branch passes a probe that names it. */
    private void writePredicted(Node node) {
        var detours = new LinkedHashMap<Label, Label>();
        Routine.targets(node.instruction).forEach(target -> detours.put(target, code.newLabel()));
        Label onward = code.newLabel();
        jump(node, target -> Objects.requireNonNull(detours.get(target)));
        int way = 0;
        if (node.instruction instanceof BranchInstruction) {
            out.predict(node, way++);
            code.goto_(onward);
        }
        for (Map.Entry<Label, Label> detour : detours.entrySet()) {
            code.labelBinding(detour.getValue());
            out.predict(node, way++);
            code.goto_(destination(node, detour.getKey()));
        }
        code.labelBinding(onward);
    }

    private Label destination(Node from, Label target) {
        Block head = routine.blockAt(target);
        Cycle loop = loops.get(head);
        return loop != null && loop.contains(routine.blockOf(from)) ? again.getOrDefault(head, target) : target;
    }

    private void jump(Node node, UnaryOperator<Label> way) {
        switch (node.instruction) {
            case BranchInstruction jump -> code.branch(jump.opcode(), way.apply(jump.target()));
            case TableSwitchInstruction table ->
                code.tableswitch(
                        table.lowValue(),
                        table.highValue(),
                        way.apply(table.defaultTarget()),
                        cases(table.cases(), way));
            case LookupSwitchInstruction lookup ->
                code.lookupswitch(way.apply(lookup.defaultTarget()), cases(lookup.cases(), way));
            default -> throw new IllegalArgumentException("Not a jump: " + node.instruction);
        }
    }

    private static List<SwitchCase> cases(List<SwitchCase> cases, UnaryOperator<Label> way) {
        return cases.stream()
                .map(each -> SwitchCase.of(each.caseValue(), way.apply(each.target())))
                .toList();
    }
}
