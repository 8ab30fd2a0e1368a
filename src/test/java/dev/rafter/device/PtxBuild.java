package dev.rafter.device;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rafter.model.Precision;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * One PTX file that the sources call for. A source is built in both precisions, once for each word of its line
 * {@code // builds: A=1,B=2 A=2,B=4}, if it has one. A line such as {@code // precision: fp64} leaves the other out.
 *
 * @param resources the folder that holds {@code gpu} and {@code ptx}
 * @param source with the prelude before it
 */
record PtxBuild(Path resources, Program program, String source) {
    private static final List<String> FOLDERS = List.of("resources", "src/test/resources");
    private static final String ONLY_FP64 = "// precision: fp64", ONLY_FP32 = "// precision: fp32";
    private static final String BUILDS = "// builds:";

    /** It reads the working tree, since the class path may hold older copies. */
    static List<PtxBuild> all(Path root) {
        String prelude = read(root.resolve("resources/gpu/prelude.cuh"));
        var builds = new ArrayList<PtxBuild>();
        for (String folder : FOLDERS) {
            Path resources = root.resolve(folder);
            for (Path file : files(resources.resolve("gpu"), ".cu")) {
                String name = resources.relativize(file).toString().replace('\\', '/');
                String text = read(file);
                for (Map<String, Integer> constants : constants(text)) {
                    for (Precision precision : text.contains(ONLY_FP64)
                            ? List.of(Precision.FP64)
                            : text.contains(ONLY_FP32)
                                    ? List.of(Precision.FP32)
                                    : List.of(Precision.FP32, Precision.FP64)) {
                        builds.add(new PtxBuild(
                                resources, new Program(name, precision, constants), prelude + "#line 1\n" + text));
                    }
                }
            }
        }
        return builds;
    }

    /** The PTX files that no source calls for. */
    static List<Path> orphans(Path root) {
        List<Path> wanted = all(root).stream().map(PtxBuild::file).toList();
        return FOLDERS.stream()
                .flatMap(folder -> files(root.resolve(folder).resolve("ptx"), ".ptx").stream())
                .filter(file -> !wanted.contains(file))
                .toList();
    }

    Path file() {
        return resources.resolve(Ptx.path(program));
    }

    List<String> options() {
        return Stream.concat(
                        Stream.of("--gpu-architecture=compute_" + Ptx.LEAST_CAPABILITY + "0"),
                        program.macros().stream())
                .toList();
    }

    /** The file's first line. */
    String stamp() {
        try {
            byte[] hash = MessageDigest.getInstance("SHA-256").digest((options() + "\n" + source).getBytes(UTF_8));
            return "// Made by ./rafter ptx from " + program.source() + ", "
                    + HexFormat.of().formatHex(hash, 0, 16) + "\n";
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException(e);
        }
    }

    boolean fresh() {
        return Files.exists(file()) && read(file()).startsWith(stamp());
    }

    static String read(Path file) {
        try {
            return Files.readString(file).replace("\r\n", "\n");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static List<Map<String, Integer>> constants(String source) {
        List<Map<String, Integer>> builds = source.lines()
                .filter(line -> line.startsWith(BUILDS))
                .flatMap(line ->
                        Arrays.stream(line.substring(BUILDS.length()).strip().split(" +")))
                .map(build -> Arrays.stream(build.split(","))
                        .map(macro -> macro.split("=", 2))
                        .collect(Collectors.toMap(macro -> macro[0], macro -> Integer.valueOf(macro[1]))))
                .toList();
        return builds.isEmpty() ? List.of(Map.of()) : builds;
    }

    private static List<Path> files(Path folder, String ending) {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        try (Stream<Path> all = Files.walk(folder)) {
            return all.filter(file -> file.toString().endsWith(ending)).sorted().toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
