package dev.rafter.worker.own;

import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassModel;
import java.lang.classfile.CodeElement;
import java.lang.classfile.CodeModel;
import java.lang.classfile.Instruction;
import java.lang.classfile.MethodModel;
import java.lang.classfile.Opcode;
import java.lang.classfile.constantpool.MemberRefEntry;
import java.lang.classfile.constantpool.PoolEntry;
import java.lang.classfile.constantpool.StringEntry;
import java.lang.classfile.instruction.ConstantInstruction;
import java.lang.classfile.instruction.InvokeInstruction;
import java.lang.classfile.instruction.LineNumber;
import java.lang.foreign.ValueLayout;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What a kernel's class files say about it. */
public record Code(List<ClassModel> classes) {
    /** The calls by which work reaches a thread that is not the team's. */
    private static final Pattern THREADING = Pattern.compile(
            "java/.*\\.parallel\\w*"
                    + "|java/lang/Thread\\.(<init>|start|startVirtualThread|ofPlatform|ofVirtual)"
                    + "|java/util/concurrent/(\\w*Executor\\w*|ForkJoin\\w+|Recursive\\w+|CountedCompleter|CompletableFuture)\\..*");

    static Code of(Map<String, byte[]> classFiles) {
        return new Code(classFiles.values().stream().map(ClassFile.of()::parse).toList());
    }

    public boolean usesTeam() {
        return refersTo("dev/rafter/api/Setup\\.team");
    }

    /** Whether it uses threads of its own, a pool or a parallel stream. */
    public boolean startsThreads() {
        return references().anyMatch(THREADING.asMatchPredicate());
    }

    /** Whether it asks how many threads it may use. */
    public boolean asksForThreads() {
        return refersTo("java/lang/Runtime\\.availableProcessors|dev/rafter/api/Team\\.size");
    }

    public boolean readsClock() {
        return refersTo("java/lang/System\\.(nanoTime|currentTimeMillis)|java/time/.*\\.now");
    }

    public boolean drawsRandomNumbers() {
        return refersTo("java/.*[Rr]andom.*");
    }

    /** Whether it sums in single precision, so that even its doubles may carry a float's error. */
    public boolean addsFloats() {
        return refersTo("jdk/incubator/vector/FloatVector\\..*")
                || instructions().anyMatch(each -> each.opcode() == Opcode.FADD || each.opcode() == Opcode.FSUB);
    }

    /** The types as which it reads memory segments and byte buffers. */
    public List<ValueLayout> layouts() {
        return Stream.<ValueLayout>of(
                        ValueLayout.JAVA_DOUBLE, ValueLayout.JAVA_FLOAT, ValueLayout.JAVA_INT, ValueLayout.JAVA_LONG)
                .filter(layout ->
                        refersTo("(?i).*(\\.JAVA_%1$s.*|/%1$sVector\\.fromMemorySegment|/ByteBuffer\\.(get|put)%1$s)"
                                .formatted(layout.carrier())))
                .toList();
    }

    /** The strings and the numbers that are written in its source. */
    public Stream<String> literals() {
        return Stream.concat(
                pool().filter(StringEntry.class::isInstance).map(entry -> ((StringEntry) entry).stringValue()),
                instructions()
                        .flatMap(each -> each instanceof ConstantInstruction constant
                                        && constant.constantValue() instanceof Number number
                                ? Stream.of(number.toString())
                                : Stream.empty()));
    }

    /** The lines at which a thread spins while it waits. */
    public Set<Integer> spinningLines() {
        var lines = new HashSet<Integer>();
        int line = 0;
        for (CodeElement element : elements().toList()) {
            if (element instanceof LineNumber number) {
                line = number.line();
            } else if (element instanceof InvokeInstruction call
                    && call.name().stringValue().matches("onSpinWait|yield")) {
                lines.add(line);
            }
        }
        return lines;
    }

    Stream<MethodModel> methods() {
        return classes.stream().flatMap(model -> model.methods().stream());
    }

    private boolean refersTo(String pattern) {
        return references().anyMatch(Pattern.compile(pattern).asMatchPredicate());
    }

    /** Every method and field that it refers to, as {@code owner.name}. */
    private Stream<String> references() {
        return pool().flatMap(entry -> entry instanceof MemberRefEntry member
                ? Stream.of(
                        member.owner().asInternalName() + "." + member.name().stringValue())
                : Stream.empty());
    }

    private Stream<PoolEntry> pool() {
        return classes.stream()
                .flatMap(model -> java.util.stream.StreamSupport.stream(
                        model.constantPool().spliterator(), false));
    }

    private Stream<CodeElement> elements() {
        return methods().flatMap(method -> method.code().stream()).flatMap(CodeModel::elementStream);
    }

    private Stream<Instruction> instructions() {
        return elements().filter(Instruction.class::isInstance).map(Instruction.class::cast);
    }
}
