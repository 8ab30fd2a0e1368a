package dev.rafter.worker.subject;

import dev.rafter.api.Setup;
import dev.rafter.api.Work;
import java.io.ByteArrayInputStream;
import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassHierarchyResolver;
import java.util.Map;
import java.util.Optional;

/** The classes of a kernel, and the way to set it up. */
public interface Blueprint {
    /** The kernel's own class files by binary name, the same on each call. All other code is a library. */
    Map<String, byte[]> classes();

    /**
     * Sets the kernel up from these class files, in a class loader of its own. What its code throws is thrown as it is.
     *
     * @param classFiles {@link #classes()}, perhaps rewritten
     */
    Subject build(Map<String, byte[]> classFiles, Setup setup);

    /** What a built-in step declares. */
    Optional<Work> declared(Subject subject);

    /** A reader and writer of class files that knows the kernel's classes, as stack maps need. */
    default ClassFile classFile() {
        ClassHierarchyResolver own = ClassHierarchyResolver.ofResourceParsing(type -> {
            String descriptor = type.descriptorString();
            byte[] bytes = classes()
                    .get(descriptor.substring(1, descriptor.length() - 1).replace('/', '.'));
            return bytes == null ? null : new ByteArrayInputStream(bytes);
        });
        return ClassFile.of(ClassFile.ClassHierarchyResolverOption.of(
                own.orElse(ClassHierarchyResolver.ofResourceParsing(Blueprint.class.getClassLoader()))
                        .cached()));
    }
}
