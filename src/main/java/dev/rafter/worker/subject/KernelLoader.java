package dev.rafter.worker.subject;

import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.util.Arrays;
import java.util.Map;

/** Loads a kernel's classes from class files in memory, even those that Rafter's own loader has too. */
public final class KernelLoader extends ClassLoader {
    /** Marks the kernel's frames in a stack trace. */
    public static final String NAME = "kernel";

    private final Map<String, byte[]> classFiles;

    public KernelLoader(Map<String, byte[]> classFiles) {
        super(NAME, KernelLoader.class.getClassLoader());
        this.classFiles = Map.copyOf(classFiles);
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        byte[] bytes = classFiles.get(name);
        if (bytes == null) {
            return super.loadClass(name, resolve);
        }
        synchronized (getClassLoadingLock(name)) {
            Class<?> loaded = findLoadedClass(name);
            return loaded != null ? loaded : defineClass(name, bytes, 0, bytes.length);
        }
    }

    /** Calls the constructor of a built-in step that takes so many arguments. What it throws is thrown as it is. */
    public Object construct(String name, Object... arguments) {
        try {
            Constructor<?> constructor = Arrays.stream(loadClass(name).getDeclaredConstructors())
                    .filter(each -> each.getParameterCount() == arguments.length)
                    .findFirst()
                    .orElseThrow();
            constructor.setAccessible(true);
            return constructor.newInstance(arguments);
        } catch (InvocationTargetException e) {
            throw Thrown.again(e.getTargetException());
        } catch (ReflectiveOperationException e) {
            throw new IllegalArgumentException("Cannot construct " + name, e);
        }
    }
}
