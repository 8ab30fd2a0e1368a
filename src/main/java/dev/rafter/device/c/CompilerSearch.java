package dev.rafter.device.c;

import dev.rafter.model.Build;
import dev.rafter.text.Messages;
import dev.rafter.text.Problem;
import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Where the compiler is, or how to get one.
 *
 * @param system as the property {@code os.name} has it
 */
public record CompilerSearch(String system, Map<String, String> environment) {

    public static CompilerSearch here() {
        return new CompilerSearch(System.getProperty("os.name"), System.getenv());
    }

    /** The one that {@code CC} names, or else the first on the path. Throws a {@link Problem} that says how to get one. */
    public CCompiler compiler() {
        String named = environment.getOrDefault("CC", "").strip();
        if (named.isEmpty()) {
            return names().flatMap(name -> start(List.of(name)).stream())
                    .findFirst()
                    .orElseThrow(() -> Problem.failed("ccode.no-compiler", remedy()));
        }
        // As for make, it may be several words, such as "ccache gcc".
        return start(new File(named).isFile() ? List.of(named) : List.of(named.split("\\s+", -1)))
                .orElseThrow(() -> Problem.failed("ccode.bad-cc", named));
    }

    /** Why a compiler cannot build this model, and how to get one that can. */
    String lack(CCompiler compiler, Build.Model model) {
        String lack = switch (model) {
            case SERIAL -> Messages.get("ccode.broken", compiler.name());
            case OPENMP -> Messages.get("ccode.lacks", compiler.name(), "OpenMP");
            case OPENACC -> Messages.get("ccode.lacks", compiler.name(), "OpenACC");
        };
        return lack + " " + remedy()
                + (environment.getOrDefault("CC", "").isBlank() ? "" : " " + Messages.get("ccode.unset-cc"));
    }

    boolean isMac() {
        return system.startsWith("Mac");
    }

    boolean isWindows() {
        return system.startsWith("Windows");
    }

    private String remedy() {
        return Messages.get(
                isMac() ? "ccode.install.mac" : isWindows() ? "ccode.install.windows" : "ccode.install.linux");
    }

    /** On macOS "gcc" is Apple's clang, and Homebrew's has its version in its name. */
    private Stream<String> names() {
        return Stream.concat(
                IntStream.iterate(20, version -> isMac() && version >= 10, version -> version - 1)
                        .mapToObj(version -> "gcc-" + version),
                Stream.of("gcc", "clang", "nvc"));
    }

    private Optional<CCompiler> start(List<String> words) {
        return locate(words.getFirst()).flatMap(program -> {
            var command = new ArrayList<>(words);
            command.set(0, program.getAbsolutePath());
            return CCompiler.of(command, this);
        });
    }

    private Optional<File> locate(String name) {
        String path = environment.getOrDefault("PATH", environment.getOrDefault("Path", ""));
        Stream<File> places = new File(name).getParent() != null
                ? Stream.of(new File(name))
                : Stream.of(path.split(File.pathSeparator, -1))
                        .filter(folder -> new File(folder).isAbsolute())
                        .map(folder -> new File(folder, name));
        return places.flatMap(file -> isWindows() ? Stream.of(new File(file + ".exe"), file) : Stream.of(file))
                .filter(file -> file.isFile() && file.canExecute() && !isAppleStub(file))
                .findFirst();
    }

    /** Without the developer tools, these only open a dialogue that offers to install them. */
    private boolean isAppleStub(File file) {
        return isMac()
                && "/usr/bin".equals(file.getParent())
                && Stream.of("/Library/Developer/CommandLineTools", "/Applications/Xcode.app")
                        .noneMatch(tools -> new File(tools).exists());
    }
}
