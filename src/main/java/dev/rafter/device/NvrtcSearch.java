package dev.rafter.device;

import dev.rafter.text.Problem;
import java.io.File;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeSet;
import java.util.stream.Stream;

/** Finds an NVRTC that suits the card and its driver, wherever a toolkit, conda or pip has put one. */
final class NvrtcSearch {
    private static final List<String> ROOTS = List.of("CUDA_PATH", "CUDA_HOME", "CONDA_PREFIX", "VIRTUAL_ENV");

    /** Within a toolkit or an environment, on Linux and on Windows. */
    private static final List<String> FOLDERS = List.of("lib64", "lib", "bin", "bin/x64", "Library/bin");

    private static final List<String> PACKAGES =
            List.of("lib/python3*/site-packages", "Lib/site-packages", "site-packages");
    private static final List<String> WHEELS = List.of("nvidia/cu*/lib", "nvidia/cu*/bin", "nvidia/cu*/bin/x86_64");
    private static final String LIBRARY =
            "{libnvrtc.so.1[2-9],libnvrtc.so.11.2,nvrtc64_1[2-9]0_0.dll,nvrtc64_112_0.dll}";
    private static final List<String> SYSTEM_NAMES = List.of("libnvrtc.so.13", "libnvrtc.so.12", "libnvrtc.so.11.2");

    private NvrtcSearch() {}

    record Found(Nvrtc nvrtc, Nvrtc.Target target) {}

    /** Throws a {@link Problem} that says how to get one. {@code driver} is such as 12040, and {@code device} 86. */
    static Found find(int driver, int device) {
        Map<String, String> environment = System.getenv();
        var places = new ArrayList<>(files(environment, Path.of(System.getProperty("user.home"))));
        if (!environment.containsKey("RAFTER_NVRTC")) {
            SYSTEM_NAMES.forEach(name -> places.add(Path.of(name)));
        }
        var unsuitable = new TreeSet<String>();
        for (Path place : places) {
            Nvrtc nvrtc = load(place).orElse(null);
            if (nvrtc != null) {
                Optional<Nvrtc.Target> target = Nvrtc.Target.of(nvrtc.version(), nvrtc.architectures(), driver, device);
                if (target.isPresent()) {
                    return new Found(nvrtc, target.get());
                }
                unsuitable.add(CudaDriver.version(nvrtc.version()));
            }
        }
        throw unsuitable.isEmpty()
                ? Problem.failed("device.nvrtc.absent")
                : Problem.failed(
                        "device.nvrtc.unsuitable",
                        String.join(", ", unsuitable),
                        CudaDriver.version(driver),
                        device / 10 + "." + device % 10);
    }

    /** NVRTC opens its built-ins by name, and would not look beside itself. */
    static Optional<Nvrtc> load(Path file) {
        Path folder = file.getParent();
        if (folder != null) {
            matching(folder, "{libnvrtc-builtins.so.*,nvrtc-builtins64_*.dll}")
                    .forEach(builtIns -> NativeLibrary.load(builtIns.toString()));
        }
        return NativeLibrary.load(file.toString()).map(Nvrtc::new);
    }

    /** The libraries, starting with those that the user's variables point to. {@code RAFTER_NVRTC} rules out the rest. */
    static List<Path> files(Map<String, String> environment, Path home) {
        Stream<Path> folders = paths(environment, "RAFTER_NVRTC");
        if (!environment.containsKey("RAFTER_NVRTC")) {
            folders = Stream.of(
                            ROOTS.stream()
                                    .flatMap(name -> paths(environment, name))
                                    .flatMap(NvrtcSearch::within),
                            paths(environment, "LD_LIBRARY_PATH"),
                            // The folder of nvcc or of python is in, or is, their installation.
                            Stream.of("PATH", "Path")
                                    .flatMap(name -> paths(environment, name))
                                    .flatMap(bin ->
                                            Stream.of(bin, bin.resolve("..").normalize()))
                                    .flatMap(NvrtcSearch::within),
                            within(home.resolve(".local")),
                            matching(home, "AppData/Roaming/Python/Python3*").flatMap(NvrtcSearch::within),
                            matching(Path.of("/"), "{usr,opt}/local/cuda*").flatMap(NvrtcSearch::within),
                            within(Path.of("/opt/cuda")))
                    .flatMap(some -> some);
        }
        return folders.distinct().flatMap(folder -> matching(folder, LIBRARY)).toList();
    }

    private static Stream<Path> within(Path root) {
        return Stream.concat(
                FOLDERS.stream().map(root::resolve),
                PACKAGES.stream()
                        .flatMap(packages -> matching(root, packages))
                        .flatMap(packages -> WHEELS.stream().flatMap(wheel -> matching(packages, wheel))));
    }

    /** A relative entry would load a library from wherever Rafter was started. */
    private static Stream<Path> paths(Map<String, String> environment, String variable) {
        var paths = new ArrayList<Path>();
        for (String entry : environment.getOrDefault(variable, "").split(File.pathSeparator, -1)) {
            try {
                paths.add(Path.of(entry));
            } catch (InvalidPathException notAFolder) {
                // The other entries still count.
            }
        }
        return paths.stream().filter(Path::isAbsolute);
    }

    /** {@code glob} may have several parts. Later releases come first. */
    private static Stream<Path> matching(Path folder, String glob) {
        String[] parts = glob.split("/", 2);
        var found = new ArrayList<Path>();
        try (DirectoryStream<Path> entries = Files.newDirectoryStream(folder, parts[0])) {
            entries.forEach(found::add);
        } catch (IOException absent) {
            return Stream.empty();
        }
        found.sort(Comparator.reverseOrder());
        return parts.length == 1 ? found.stream() : found.stream().flatMap(each -> matching(each, parts[1]));
    }
}
