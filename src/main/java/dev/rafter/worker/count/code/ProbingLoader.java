package dev.rafter.worker.count.code;

import java.io.IOException;
import java.io.InputStream;
import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassHierarchyResolver;
import java.lang.classfile.ClassTransform;
import java.lang.classfile.attribute.CodeAttribute;

/** Loads the classes of a step's package afresh, with probes. All others come from the step's own loader. */
public final class ProbingLoader extends ClassLoader {
    private final String packageName;
    private final Catalogue catalogue;
    private final ClassFile classFile;

    public ProbingLoader(Class<?> step, Catalogue catalogue) {
        super(step.getClassLoader());
        this.catalogue = catalogue;
        packageName = step.getPackageName();
        classFile = ClassFile.of(ClassFile.ClassHierarchyResolverOption.of(
                ClassHierarchyResolver.ofResourceParsing(getParent()).cached()));
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        if (!name.substring(0, Math.max(0, name.lastIndexOf('.'))).equals(packageName)) {
            return super.loadClass(name, resolve);
        }
        synchronized (getClassLoadingLock(name)) {
            Class<?> loaded = findLoadedClass(name);
            return loaded != null ? loaded : findClass(name);
        }
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        try (InputStream original = getParent().getResourceAsStream(name.replace('.', '/') + ".class")) {
            if (original == null) {
                throw new ClassNotFoundException(name);
            }
            byte[] probed = classFile.transformClass(classFile.parse(original.readAllBytes()), withProbes());
            return defineClass(name, probed, 0, probed.length);
        } catch (IOException e) {
            throw new ClassNotFoundException(name, e);
        }
    }

    private ClassTransform withProbes() {
        return ClassTransform.transformingMethods((method, element) -> {
            if (element instanceof CodeAttribute code) {
                method.transformCode(code, new Instrumenter(code, catalogue));
            } else {
                method.with(element);
            }
        });
    }
}
