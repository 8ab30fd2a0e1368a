package dev.rafter.worker.count.census;

import java.lang.classfile.ClassModel;
import java.lang.classfile.MethodModel;
import java.lang.classfile.attribute.CodeAttribute;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The kernel's own classes. */
final class Program {
    final Map<String, ClassModel> classes = new TreeMap<>();
    final Map<String, Routine> routines = new LinkedHashMap<>();

    Program(List<ClassModel> models, boolean fine) {
        for (ClassModel model : models) {
            String owner = model.thisClass().asInternalName();
            classes.put(owner, model);
            for (MethodModel method : model.methods()) {
                if (method.code().orElse(null) instanceof CodeAttribute code) {
                    routines.put(Routine.key(owner, method), new Routine(owner, method, code, fine));
                }
            }
        }
    }
}
