package dev.rafter.worker.count.census;

import java.lang.classfile.ClassModel;
import java.lang.classfile.FieldModel;
import java.lang.classfile.Opcode;
import java.lang.classfile.TypeKind;
import java.lang.classfile.instruction.FieldInstruction;
import java.lang.classfile.instruction.InvokeDynamicInstruction;
import java.lang.classfile.instruction.NewObjectInstruction;
import java.lang.constant.ConstantDescs;
import java.lang.reflect.AccessFlag;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Tells whole numbers that are data from those that control a loop or say where data is, by following them through the
 * whole kernel: its locals, fields, calls and lambdas.
 */
final class DataFlow {
    private final Program program;
    private final Arithmetic arithmetic;
    private final Graph graph = new Graph();
    private final Set<Node> tests = new HashSet<>();
    private final Set<Node> counters = new HashSet<>();
    private final Set<Node> state = new HashSet<>();
    private final Set<Node> steering;

    /** What goes into an index, a length or the limit of a loop. */
    private final Set<Node> positions;

    /** What comes from memory, a library or a generator's state. */
    private final Set<Node> data;

    /** What goes into a result, or into a decision on data. */
    private final Set<Node> used;

    DataFlow(Program program, Arithmetic arithmetic) {
        this.program = program;
        this.arithmetic = arithmetic;
        connect();
        List<LoopControl> loops = program.routines.values().stream()
                .flatMap(routine -> routine.cycles.stream())
                .map(loop -> new LoopControl(loop, program, arithmetic))
                .toList();
        loops.forEach(loop -> loop.tests().forEach(tests::add));
        steering = graph.before(loops.stream().flatMap(LoopControl::exits).flatMap(Node::sources), _ -> true);
        Set<Node> addresses = graph.before(program.nodes().flatMap(this::addressesOf), _ -> true);
        positions =
                graph.before(Stream.concat(addresses.stream(), tests.stream().flatMap(Node::sources)), _ -> true);
        loops.stream()
                .flatMap(loop -> loop.steppers().stream())
                .filter(uses -> uses.stream().anyMatch(positions::contains))
                .forEach(counters::addAll);
        graph.rounds().stream().filter(round -> isState(round, addresses)).forEach(state::addAll);
        data = graph.after(origins(), node -> !counters.contains(node));
        used = uses();
    }

    /** Whether the arithmetic of this node is an operation on data. */
    boolean computes(Node node) {
        return used.contains(node);
    }

    /** Whether it is a branch or a switch that compares whole numbers of data. */
    boolean compares(Node node) {
        return decides(node) && node.sources().anyMatch(source -> data.contains(source) && !isFlag(source));
    }

    /** Whether the way that it goes depends on data of any type. */
    boolean branchesOnData(Node node) {
        return decides(node)
                && node.sources()
                        .anyMatch(source -> data.contains(source)
                                || source.kind == TypeKind.REFERENCE
                                || source.opcode() == Opcode.INSTANCEOF
                                || (!source.isFloating()
                                        && source.sources().anyMatch(Node::isFloating)
                                        && program.callees(source).findAny().isEmpty()));
    }

    /** Whether a thread takes its next piece of work here, from a supply that all of them share. */
    boolean claims(Node node) {
        boolean shared = program.calls(node, Library.TICKETS) || (isFieldStore(node) && locks(node.routine));
        return (shared && steering.contains(node)) || program.calls(node, Library.QUEUES);
    }

    private static boolean locks(Routine routine) {
        return routine.has(AccessFlag.SYNCHRONIZED)
                || routine.nodes.stream().anyMatch(node -> node.opcode() == Opcode.MONITORENTER);
    }

    private boolean decides(Node node) {
        return !node.operands.isEmpty() && !Routine.targets(node.instruction).isEmpty() && !tests.contains(node);
    }

    /** A library's yes or no is the end of a comparison that was made, or not counted, in the library. */
    private boolean isFlag(Node node) {
        Call call = program.call(node);
        return call != null
                && !call.library().isEmpty()
                && call.invoke().typeSymbol().returnType().equals(ConstantDescs.CD_boolean);
    }

    private void connect() {
        Map<String, List<Node>> stores =
                program.nodes().filter(DataFlow::isFieldStore).collect(Collectors.groupingBy(this::fieldOf));
        program.nodes().forEach(node -> {
            Call call = program.call(node);
            if (isFieldLoad(node) && node.isInteger()) {
                stores.getOrDefault(fieldOf(node), List.of()).forEach(store -> graph.add(store, node));
            } else if (isFieldStore(node)) {
                flow(node.operands.getLast(), node);
            } else if (passesOn(node)) {
                node.operands.forEach(operand -> flow(operand, node));
            } else if (call != null) {
                call.targets().forEach(target -> connect(node, target));
            }
        });
        for (Program.Lambda lambda : program.lambdas) {
            List<Set<Node>> captured = lambda.creation().operands;
            for (int i = 0; i < captured.size(); i++) {
                flow(captured.get(i), lambda.body().parameters.get(i));
            }
        }
    }

    private void connect(Node call, Call.Target target) {
        for (int i = 0; i < call.operands.size(); i++) {
            Set<Node> argument = call.operands.get(i);
            target.parameter(i).ifPresent(parameter -> flow(argument, parameter));
        }
        target.routine().nodes.stream()
                .filter(DataFlow::isReturn)
                .forEach(back -> back.operands.forEach(result -> flow(result, call)));
    }

    private void flow(Set<Node> sources, Node to) {
        sources.stream().filter(Node::isInteger).forEach(source -> graph.add(source, to));
    }

    private boolean passesOn(Node node) {
        return switch (node.opcode().kind()) {
            case LOAD, STORE, INCREMENT, CONVERT, OPERATOR -> node.isInteger();
            default -> node.isInteger() && program.calls(node, Library.MATHEMATICS);
        };
    }

    private Stream<Node> addressesOf(Node node) {
        List<Set<Node>> operands = switch (node.opcode().kind()) {
            case ARRAY_LOAD, ARRAY_STORE ->
                node.operands.stream().skip(1).limit(1).toList();
            case NEW_PRIMITIVE_ARRAY, NEW_REF_ARRAY, NEW_MULTI_ARRAY -> node.operands;
            default ->
                program.calls(node, Library.STORES) && node.operands.size() > 2
                        ? node.operands.subList(0, node.operands.size() - 1)
                        : program.calls(node, Library.POSITIONS) ? node.operands : List.of();
        };
        return operands.stream().flatMap(Set::stream).filter(Node::isInteger);
    }

    /**
     * Whether values that go round are being worked on, as those of a sum, a hash or a generator are. A counter only
     * adds up, and an index may also be halved or wrapped, but it is not scrambled.
     */
    private boolean isState(Set<Node> round, Set<Node> addresses) {
        var operators = new HashSet<String>();
        for (Node node : round) {
            Operation operation = arithmetic.of(node);
            if (operation != null) {
                boolean scrambles = operation.operator().equals("mul")
                        && IntStream.of(0, 1)
                                .anyMatch(i ->
                                        arithmetic.number(node, i).isPresent() && !arithmetic.isPowerOfTwo(node, i));
                operators.add(scrambles ? "scramble" : operation.operator().replaceAll("u?sh[lr]|rotate.*", "shift"));
            }
        }
        return round.stream().anyMatch(addresses::contains)
                ? operators.contains("scramble") || operators.containsAll(Set.of("xor", "shift"))
                : !Set.of("add", "sub", "min", "max").containsAll(operators)
                        || (!operators.isEmpty() && round.stream().noneMatch(positions::contains));
    }

    private Stream<Node> origins() {
        Set<Node> moving = graph.after(counters.stream(), _ -> true);
        Set<String> dataFields = dataFields();
        Stream<Node> arguments = program.routines.values().stream()
                .flatMap(routine -> routine.parameters.stream())
                .filter(parameter -> !graph.hasInputs(parameter) && !positions.contains(parameter));
        Stream<Node> others = program.nodes()
                .filter(node -> node.opcode().kind() == Opcode.Kind.ARRAY_LOAD
                        || isTrialDivision(node, moving)
                        || (isFieldLoad(node)
                                ? dataFields.contains(fieldOf(node))
                                : comesFromOutside(node) && !positions.contains(node)));
        return Stream.of(state.stream(), arguments, others)
                .flatMap(nodes -> nodes)
                .filter(Node::isInteger);
    }

    /** A field holds data unless it is a size, or a setting that the kernel's constructor makes once. */
    private Set<String> dataFields() {
        Set<String> created = program.nodes()
                .flatMap(node -> node.instruction instanceof NewObjectInstruction creation
                        ? Stream.of(creation.className().asInternalName())
                        : Stream.empty())
                .flatMap(program::ancestry)
                .collect(Collectors.toSet());
        return program.nodes()
                .filter(store -> isFieldStore(store)
                        && !positions.contains(store)
                        && !fieldOf(store).contains(".val$"))
                .filter(store -> !store.routine.name().startsWith("<")
                        || (store.opcode() == Opcode.PUTFIELD && created.contains(store.routine.owner)))
                .map(this::fieldOf)
                .collect(Collectors.toSet());
    }

    /** Dividing by a counter, as in {@code n % d}, asks something about a number, and finds no place. */
    private boolean isTrialDivision(Node node, Set<Node> moving) {
        Operation operation = arithmetic.of(node);
        return operation != null
                && operation.operator().equals("rem")
                && !positions.contains(node)
                && node.operands.getLast().stream().anyMatch(moving::contains);
    }

    private boolean comesFromOutside(Node node) {
        Call call = program.call(node);
        if (call != null && !call.is(Library.MATHEMATICS)) {
            return !call.library().isEmpty() && !call.is(Library.SIZES);
        }
        // A comparison of floating-point values is no operation, and nor is the branch that follows it.
        boolean converts = node.opcode().kind() == Opcode.Kind.CONVERT
                || (call != null && !call.name().matches("compare|is.*"));
        return converts && node.sources().anyMatch(Node::isFloating);
    }

    /**
     * All that goes into a stored result is used, even if it is made from counters alone. Elsewhere only data is: the
     * {@code 2 * k + 1} in {@code 1.0 / (2 * k + 1)} is the loop's own affair.
     */
    private Set<Node> uses() {
        Stream<Node> results = program.nodes().filter(this::keeps).flatMap(node -> node.operands.getLast().stream());
        Set<Node> uses = graph.before(
                Stream.concat(results, state.stream()),
                node -> !counters.contains(node) && (data.contains(node) || !positions.contains(node)));
        Stream<Node> handedOn = program.nodes().filter(this::consumes).flatMap(node -> {
            Set<Node> addresses = addressesOf(node).collect(Collectors.toSet());
            return node.sources().filter(source -> !addresses.contains(source));
        });
        uses.addAll(graph.before(handedOn, data::contains));
        return uses;
    }

    private boolean keeps(Node node) {
        return !node.operands.isEmpty()
                && (node.opcode().kind() == Opcode.Kind.ARRAY_STORE
                        || (isFieldStore(node) && !positions.contains(node))
                        || (isReturn(node) && program.callers(node.routine).isEmpty()));
    }

    private boolean consumes(Node node) {
        Call call = program.call(node);
        if (call != null) {
            return !call.library().isEmpty() && !passesOn(node);
        }
        return compares(node)
                || (node.opcode().kind() == Opcode.Kind.CONVERT && node.isFloating())
                || (node.instruction instanceof InvokeDynamicInstruction creation
                        && MethodReferences.target(creation) == null);
    }

    private String fieldOf(Node node) {
        var access = (FieldInstruction) node.instruction;
        return program.field(access)
                        .flatMap(FieldModel::parent)
                        .map(ClassModel::thisClass)
                        .orElse(access.owner())
                        .asInternalName()
                + "." + access.name().stringValue();
    }

    private static boolean isFieldLoad(Node node) {
        return node.opcode() == Opcode.GETFIELD || node.opcode() == Opcode.GETSTATIC;
    }

    private static boolean isFieldStore(Node node) {
        return (node.opcode() == Opcode.PUTFIELD || node.opcode() == Opcode.PUTSTATIC) && !node.operands.isEmpty();
    }

    private static boolean isReturn(Node node) {
        return node.opcode().kind() == Opcode.Kind.RETURN;
    }
}
