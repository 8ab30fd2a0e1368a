package dev.rafter.worker.phases;

import dev.rafter.kernels.Workload;
import dev.rafter.model.Source;
import dev.rafter.worker.subject.ClassFiles;
import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassTransform;
import java.lang.classfile.instruction.LineNumber;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A step and the classes that it uses as one source, since counts and findings know a line but no file. */
public record SolverListing(Workload.Rung<?> rung) {

    public Source source() {
        return new Source(
                ClassFiles.source(rung.type()).file(),
                parts().stream().map(part -> ClassFiles.source(part).text()).collect(Collectors.joining("\n")));
    }

    /** The class files, with the line numbers of {@link #source()}. */
    Map<String, byte[]> classes() {
        var classes = new TreeMap<String, byte[]>();
        int above = 0;
        for (Class<?> part : parts()) {
            int shift = above;
            ClassFiles.nest(part)
                    .forEach((name, bytes) -> classes.put(name, shift == 0 ? bytes : movedDown(bytes, shift)));
            above += (int) ClassFiles.source(part).text().lines().count() + 1;
        }
        return classes;
    }

    private List<Class<?>> parts() {
        return Stream.<Class<?>>concat(Stream.of(rung.type()), rung.uses().stream())
                .toList();
    }

    private static byte[] movedDown(byte[] classFile, int lines) {
        ClassFile files = ClassFile.of();
        return files.transformClass(files.parse(classFile), ClassTransform.transformingMethodBodies((code, element) -> {
            if (element instanceof LineNumber number) {
                code.lineNumber(number.line() + lines);
            } else {
                code.with(element);
            }
        }));
    }
}
