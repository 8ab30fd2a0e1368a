package dev.rafter.worker.count.census;

import java.lang.classfile.Opcode;
import java.lang.classfile.TypeKind;
import java.lang.classfile.instruction.ArrayLoadInstruction;
import java.lang.classfile.instruction.ArrayStoreInstruction;
import java.lang.classfile.instruction.ConstantInstruction;
import java.lang.classfile.instruction.ConvertInstruction;
import java.lang.classfile.instruction.FieldInstruction;
import java.lang.classfile.instruction.IncrementInstruction;
import java.lang.classfile.instruction.InvokeInstruction;
import java.lang.classfile.instruction.LoadInstruction;
import java.lang.classfile.instruction.OperatorInstruction;
import java.lang.classfile.instruction.ReturnInstruction;
import java.lang.classfile.instruction.StoreInstruction;
import java.lang.classfile.instruction.TypeCheckInstruction;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Walks once through a loop and the small methods that it calls, with {@link Value}s for operands. */
final class Iteration {
    private static final int MOST_DEPTH = 5;
    private static final int MOST_STEPS = 5000;

    /** Where ways meet, one that is taken this much less often than another does not set the pace. */
    private static final int RARE = 8;

    private static final Pattern TRANSFERS =
            Pattern.compile("\\w*Vector\\.(from|into)(\\w*Array|MemorySegment)|MemorySegment\\.[gs]et(AtIndex)?");

    final Atoms atoms = new Atoms();

    /** The places whose earlier content is used, with their names where known. */
    final Map<Atom, Optional<String>> read = new LinkedHashMap<>();

    /** For each place, the loop's own line that first writes it. */
    final Map<Atom, Integer> firstWrites = new HashMap<>();

    /** The places whose content goes into a decision, an index or a library. */
    final Set<Atom> examined = new HashSet<>();

    /** Those of them that go into an index. */
    final Set<Atom> indices = new HashSet<>();

    /** The places that are given a value made from their own, on some way through the iteration. */
    final Set<Atom> advanced = new HashSet<>();

    /** The operands of each operation and each branch, on every occasion that it was met. */
    private final Map<Node, List<Term>> operandTerms = new HashMap<>();

    /** What the iteration has put in each place. In the end, what it leaves for the next. */
    Map<Atom, Value> written = new HashMap<>();

    private final Facts facts;
    private final Totals totals;
    private final Deque<Routine> open = new ArrayDeque<>();
    private int steps;
    private int line;

    /** One call of a method. */
    private final class Frame {
        private final String name = "frame" + steps + "/";
        private final Map<Node, Value> values = new HashMap<>();
        private final Map<Block, Map<Atom, Value>> after = new HashMap<>();

        Atom local(Node node) {
            return atoms.of(Atom.Kind.LOCAL, name + Operands.slot(node));
        }

        List<Value> operands(Node node) {
            return node.operands.stream()
                    .map(sources -> sources.stream()
                            .flatMap(source -> Stream.ofNullable(values.get(source)))
                            .reduce(Value::or)
                            .orElseGet(Value::unknown))
                    .toList();
        }

        /** Leaves {@code written} as it is where these blocks meet, and says whether any of them was reached. */
        boolean meet(Collection<Block> blocks) {
            List<Block> reached = blocks.stream().filter(after::containsKey).toList();
            long most = reached.stream().mapToLong(totals::of).max().orElse(0);
            reached.stream()
                    .filter(block -> totals.of(block) * RARE >= most)
                    .map(block -> after.getOrDefault(block, Map.of()))
                    .reduce(Iteration::merged)
                    .ifPresent(state -> written = new HashMap<>(state));
            return !reached.isEmpty();
        }

        void walk(List<Block> blocks) {
            for (Block block : blocks) {
                if (totals.of(block) > 0
                        && !block.catches
                        && (block.equals(blocks.getFirst()) || meet(block.predecessors))) {
                    block.nodes.forEach(node -> values.put(node, step(node, this)));
                    after.put(block, written);
                }
            }
        }

        /** Forgets the locals of a method that has been walked, and gives its result. */
        Value leave(Routine routine) {
            List<Block> returns = routine.blocks.stream()
                    .filter(block -> block.last().opcode().kind() == Opcode.Kind.RETURN)
                    .toList();
            meet(returns);
            written.keySet().removeIf(place -> place.form.name().startsWith(name));
            return returns.stream()
                    .flatMap(block -> Stream.ofNullable(values.get(block.last())))
                    .reduce(Value::or)
                    .orElseGet(Value::unknown);
        }
    }

    Iteration(Cycle loop, Facts facts, Totals totals) {
        this.facts = facts;
        this.totals = totals;
        var frame = new Frame();
        frame.walk(loop.blocks());
        if (!frame.meet(loop.head().predecessors)) {
            written = Map.of();
        }
    }

    Iteration(Callback callback, Facts facts, Totals totals) {
        this.facts = facts;
        this.totals = totals;
        var frame = new Frame();
        Routine body = callback.body();
        frame.walk(body.blocks);
        Value result = frame.leave(body);
        Atom element = frame.local(body.parameters.getLast());
        written.put(
                element,
                callback.counts() ? new Value(Term.of(element).plus(Term.of(1), 1), Map.of(), null) : Value.unknown());
        if (callback.folds()) {
            write(frame.local(body.parameters.get(body.parameters.size() - 2)), result);
        }
    }

    /** The operations and branches that were met. */
    Set<Node> met() {
        return operandTerms.keySet();
    }

    /** Whether its operands are the same in every iteration. */
    boolean isSteady(Node node) {
        return operandTerms.getOrDefault(node, List.of()).stream()
                .allMatch(term -> atoms.next(term, written).equals(term));
    }

    /** Whether it reads an element by an index that comes from memory, and from another place in each iteration. */
    boolean gathers() {
        return read.keySet().stream()
                .filter(place -> place.form.kind() == Atom.Kind.MEMORY)
                .flatMap(place -> place.form.operands().stream().skip(1))
                .flatMap(index -> index.multiples().keySet().stream())
                .anyMatch(part -> part.form.kind() == Atom.Kind.MEMORY
                        && !atoms.next(part, written).equals(part));
    }

    private static Map<Atom, Value> merged(Map<Atom, Value> some, Map<Atom, Value> others) {
        var all = new HashMap<Atom, Value>();
        Stream.concat(some.keySet().stream(), others.keySet().stream())
                .distinct()
                .forEach(place -> all.put(place, content(some, place).or(content(others, place))));
        return all;
    }

    private static Value content(Map<Atom, Value> state, Atom place) {
        Value value = state.get(place);
        return value != null ? value : Value.heldIn(place);
    }

    private Value step(Node node, Frame frame) {
        steps++;
        line = open.isEmpty() ? node.line : line;
        List<Value> operands = Operands.slot(node) >= 0 && node.opcode().kind() != Opcode.Kind.STORE
                ? List.of()
                : frame.operands(node);
        return switch (node.instruction) {
            case LoadInstruction _ -> read(frame.local(node), node.variable, List.of());
            case StoreInstruction _ -> write(frame.local(node), operands.getFirst());
            case IncrementInstruction add -> {
                Value old = read(frame.local(node), node.variable, List.of());
                yield write(
                        frame.local(node), compute(node, old.term().plus(Term.of(add.constant()), 1), List.of(old)));
            }
            case ConstantInstruction constant ->
                new Value(
                        node.isInteger() && constant.constantValue() instanceof Number number
                                ? Term.of(number.longValue())
                                : atoms.result("constant " + constant.constantValue(), List.of()),
                        Map.of(),
                        null);
            case ArrayLoadInstruction _ -> load(operands.get(0), operands.get(1));
            case ArrayStoreInstruction _ -> write(element(operands.get(0), operands.get(1)), operands.get(2));
            case FieldInstruction field -> access(field, operands);
            case OperatorInstruction _, ConvertInstruction _ -> compute(node, term(node, terms(operands)), operands);
            case TypeCheckInstruction _ -> operands.getFirst();
            case InvokeInstruction _ ->
                call(node, Objects.requireNonNull(facts.program().call(node)), operands);
            case ReturnInstruction _ when !operands.isEmpty() -> operands.getFirst();
            default -> {
                operands.forEach(operand -> examined.addAll(operand.chains().keySet()));
                note(node, operands);
                yield Value.unknown();
            }
        };
    }

    private Term term(Node node, List<Term> terms) {
        Term left = terms.getFirst();
        Term right = terms.getLast();
        return switch (node.opcode()) {
            case IADD, LADD -> left.plus(right, 1);
            case ISUB, LSUB -> left.plus(right, -1);
            case I2L, L2I -> left;
            case IMUL, LMUL ->
                left.isConstant() || right.isConstant()
                        ? Term.of(0)
                                .plus(left.isConstant() ? right : left, (left.isConstant() ? left : right).constant())
                        : atoms.result("mul", terms);
            default -> atoms.result(node.opcode().name(), terms);
        };
    }

    private Value compute(Node node, Term term, List<Value> operands) {
        note(node, operands);
        Operation operation = facts.operation(node);
        if (operation != null) {
            return Value.computed(term, operands, operand -> Chain.through(operation, operand));
        }
        boolean alters = node.isFloating() && node.opcode().kind() != Opcode.Kind.CONVERT;
        return Value.computed(term, operands, _ -> alters ? Chain.other(0) : Chain.EMPTY);
    }

    private Value access(FieldInstruction field, List<Value> operands) {
        boolean isStatic = field.opcode() == Opcode.GETSTATIC || field.opcode() == Opcode.PUTSTATIC;
        String name = field.name().stringValue();
        Atom place = isStatic
                ? atoms.of(Atom.Kind.MEMORY, field.owner().asInternalName() + "." + name)
                : atoms.of(Atom.Kind.MEMORY, name, operands.getFirst().term());

        // An inner class keeps a captured variable in a field named val$variable.
        return field.opcode() == Opcode.PUTFIELD || field.opcode() == Opcode.PUTSTATIC
                ? write(place, operands.getLast())
                : read(place, name.replace("val$", ""), operands);
    }

    private Value call(Node node, Call call, List<Value> operands) {
        List<Call.Target> targets = call.targets().stream()
                .filter(target -> totals.ran(target.routine()))
                .toList();
        if (targets.size() == 1 && canEnter(targets.getFirst().routine())) {
            return enter(targets.getFirst(), operands);
        }
        if (call.is(Library.BOX) || call.is(Library.UNBOX)) {
            return operands.getFirst();
        }
        if (call.is(TRANSFERS)) {
            Value data = operands.get(call.onVector() ? 1 : 0);
            return node.kind != TypeKind.VOID
                    ? load(data, operands.get(2))
                    : write(element(data, operands.get(2)), call.onVector() ? operands.getFirst() : operands.getLast());
        }
        if (Library.pure(call) || call.is(Library.SIZES)) {
            // These take only the shape of the vector that they are called on.
            boolean shape = call.onVector()
                    && call.invoke().opcode() != Opcode.INVOKESTATIC
                    && call.name().matches("broadcast|length|species");
            List<Value> used = operands.subList(shape ? 1 : 0, operands.size());
            return compute(node, atoms.result(call.name(), terms(used)), used);
        }
        operands.forEach(operand -> examined.addAll(operand.chains().keySet()));
        return Value.computed(Atoms.fresh(), node.isFloating() ? operands : List.of(), _ -> Chain.other(1));
    }

    private boolean canEnter(Routine callee) {
        return open.size() < MOST_DEPTH && !open.contains(callee) && steps + callee.nodes.size() < MOST_STEPS;
    }

    private Value enter(Call.Target target, List<Value> arguments) {
        Routine callee = target.routine();
        var frame = new Frame();
        for (int i = 0; i < callee.parameters.size(); i++) {
            // What a lambda has captured is fixed with the lambda.
            Term captured = atoms.result("captured " + i, terms(arguments.subList(0, Math.min(1, arguments.size()))));
            written.put(frame.local(callee.parameters.get(i)), new Value(captured, Map.of(), null));
        }
        for (int i = 0; i < arguments.size(); i++) {
            Value argument = arguments.get(i);
            target.parameter(i).ifPresent(parameter -> written.put(frame.local(parameter), argument));
        }
        open.push(callee);
        frame.walk(callee.blocks);
        open.pop();
        return frame.leave(callee);
    }

    private Atom element(Value array, Value index) {
        examined.addAll(index.chains().keySet());
        indices.addAll(index.chains().keySet());
        return atoms.of(Atom.Kind.MEMORY, "[]", array.term(), index.term());
    }

    private Value load(Value array, Value index) {
        return read(element(array, index), array.name(), List.of(array, index));
    }

    private Value read(Atom place, @Nullable String name, List<Value> address) {
        Value content = content(written, place);
        if (content.chains().containsKey(place)) {
            read.putIfAbsent(place, Optional.ofNullable(name));
        }
        List<Value> inputs = Stream.concat(Stream.of(content), address.stream()).toList();
        return Value.computed(content.term(), inputs, input -> input == 0 ? Chain.EMPTY : Chain.LOAD)
                .named(content.name())
                .named(name);
    }

    private Value write(Atom place, Value value) {
        written.put(place, value);
        firstWrites.putIfAbsent(place, line);
        if (value.chains().containsKey(place)) {
            advanced.add(place);
        }
        return value;
    }

    private void note(Node node, List<Value> operands) {
        operandTerms.computeIfAbsent(node, _ -> new ArrayList<>()).addAll(terms(operands));
    }

    private static List<Term> terms(List<Value> values) {
        return values.stream().map(Value::term).toList();
    }
}
