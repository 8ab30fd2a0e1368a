package dev.rafter.files;

import dev.rafter.explain.Names;
import dev.rafter.model.KernelInfo;
import dev.rafter.model.Launch;
import dev.rafter.text.Messages;
import dev.rafter.text.Problem;
import dev.rafter.text.Typed;
import dev.rafter.text.Units;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The threads per block of a step's GPU kernels, as lines of {@code NAME = integer}. A name is a kernel's, with or without
 * {@code block.} before it, or the one that NPB-GPU's {@code gpu.config} has for the same work.
 *
 * @param params a {@code block.NAME} for each kernel that the file sets
 * @param notes what the user should know of the file: the names that were not used, and the kernels that it left out
 */
public record BlockFile(Map<String, String> params, List<String> notes) {
    private static final long MOST_BYTES = 64 << 10;
    private static final Pattern SETTING = Pattern.compile("([^\\s=:;,]+)[\\s=:;,]+(.+?)");
    private static final Pattern OF_BENCHMARK = Pattern.compile("(?i)([a-z]{2}_)THREADS_PER_BLOCK.*");

    private record Setting(String name, int value, int line) {}

    public static void write(Path file, Map<String, String> params) {
        String text = params.entrySet().stream()
                .filter(param -> param.getKey().startsWith(Launch.blockOf("")))
                .map(param -> param.getKey() + " = " + param.getValue() + "\n")
                .collect(Collectors.joining());
        AtomicFile.write(file, text.getBytes(StandardCharsets.UTF_8));
    }

    /** Throws a {@link Problem} unless the file sets at least one of the kernels, and each of those to a size that it allows. */
    public static BlockFile read(Path file, List<KernelInfo.GpuPhase> kernels) {
        try {
            if (!Files.isRegularFile(file)) {
                throw Problem.badInput("files.source.absent", file);
            }
            if (Files.size(file) > MOST_BYTES) {
                throw Problem.badInput("files.blocks.too-large", file, Units.size((double) MOST_BYTES));
            }
            return parse(file.toString(), Files.readString(file), kernels);
        } catch (CharacterCodingException e) {
            throw Problem.badInput("files.source.encoding", file);
        } catch (IOException e) {
            throw Problem.badInput("files.source.unreadable", file);
        }
    }

    static BlockFile parse(String file, String text, List<KernelInfo.GpuPhase> kernels) {
        Set<String> known =
                kernels.stream().flatMap(kernel -> names(kernel).stream()).collect(Collectors.toSet());
        Map<String, Setting> settings = settings(file, text, known);
        var params = new TreeMap<String, String>();
        var overruled = new LinkedHashMap<Setting, String>();
        var used = new HashSet<Setting>();
        var unset = new ArrayList<String>();
        for (KernelInfo.GpuPhase kernel : kernels) {
            List<Setting> found = names(kernel).stream()
                    .flatMap(name -> Stream.ofNullable(settings.get(name)))
                    .toList();
            if (found.isEmpty()) {
                unset.add(kernel.id());
                continue;
            }
            Setting first = found.getFirst();
            if (!kernel.blocks().allow(first.value())) {
                throw Problem.badInput(
                        "files.blocks.illegal",
                        file,
                        Integer.toString(first.line()),
                        kernel.id(),
                        Integer.toString(first.value()),
                        Names.blocks(kernel.blocks()));
            }
            params.put(Launch.blockOf(kernel.id()), Integer.toString(first.value()));
            for (Setting setting : found) {
                if (setting.value() == first.value() || setting.name().equalsIgnoreCase(Launch.BLOCK)) {
                    used.add(setting);
                } else {
                    overruled.put(setting, kernel.id());
                }
            }
        }
        if (params.isEmpty()) {
            throw Problem.badInput("files.blocks.nothing", file, String.join(", ", unset));
        }
        overruled.keySet().removeAll(used);
        var notes = new ArrayList<String>();
        note(notes, "files.blocks.unknown", unknown(settings, known));
        note(
                notes,
                "files.blocks.overruled",
                overruled.entrySet().stream()
                        .map(lost -> lost.getKey().name() + " (" + lost.getValue() + ")")
                        .toList());
        note(notes, "files.blocks.unset", unset);
        return new BlockFile(params, notes);
    }

    /** In lower case, the one that counts most first. */
    private static List<String> names(KernelInfo.GpuPhase kernel) {
        return Stream.of(
                        List.of(Launch.blockOf(kernel.id()), kernel.id()), kernel.counterparts(), List.of(Launch.BLOCK))
                .flatMap(List::stream)
                .map(name -> name.toLowerCase(Locale.ROOT))
                .toList();
    }

    /** By their names in lower case. Lines above the first setting that do not look like one are a title or a header. */
    private static Map<String, Setting> settings(String file, String text, Set<String> known) {
        var settings = new LinkedHashMap<String, Setting>();
        int number = 0;
        for (String typed : text.lines().toList()) {
            String at = Integer.toString(++number);
            String line = typed.replaceAll("(#|//).*|[\"\\uFEFF]", "")
                    .replaceAll("\\h", " ")
                    .replaceAll("^[ ;,]+|(?<![ ;,])[ ;,]+$", "");
            Matcher parts = SETTING.matcher(line);
            String name = line.split("[ =:;,]", 2)[0].toLowerCase(Locale.ROOT);
            boolean isSetting = parts.matches() && parts.group(2).matches("[+-]?\\d[\\d.,' ]*");
            if (line.isEmpty() || (!isSetting && settings.isEmpty() && !known.contains(name))) {
                continue;
            }
            if (!isSetting) {
                throw Problem.badInput("files.blocks.line", file, at, Names.shortened(typed.strip(), 60));
            }
            var setting = new Setting(
                    parts.group(1),
                    (int) Typed.whole(
                            Messages.get("files.blocks.place", file, at, parts.group(1)),
                            parts.group(2),
                            0,
                            Integer.MAX_VALUE),
                    number);
            Setting earlier = settings.putIfAbsent(name, setting);
            if (earlier != null && earlier.value() != setting.value()) {
                throw Problem.badInput(
                        "files.blocks.twice", file, setting.name(), Integer.toString(earlier.line()), at);
            }
        }
        return settings;
    }

    /** One {@code gpu.config} has a hundred names, so those of each other benchmark are listed as one. */
    private static List<String> unknown(Map<String, Setting> settings, Set<String> known) {
        var groups = new LinkedHashMap<String, List<String>>();
        settings.forEach((key, setting) -> {
            Matcher name = OF_BENCHMARK.matcher(key);
            if (!known.contains(key)) {
                boolean foreign = name.matches() && known.stream().noneMatch(own -> own.startsWith(name.group(1)));
                groups.computeIfAbsent(foreign ? name.group(1) : key, _ -> new ArrayList<>())
                        .add(setting.name());
            }
        });
        return groups.entrySet().stream()
                .map(group -> group.getValue().size() == 1
                        ? group.getValue().getFirst()
                        : Messages.get(
                                "files.blocks.group",
                                group.getKey().toUpperCase(Locale.ROOT),
                                group.getValue().size()))
                .toList();
    }

    private static void note(List<String> notes, String key, List<String> names) {
        if (!names.isEmpty()) {
            notes.add(Messages.get(key, String.join(", ", names)));
        }
    }
}
