package dev.rafter;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rafter.text.Language;
import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The message bundles as they lie in the repository, with no falling back on English. */
final class Bundles {
    static final Path SOURCES = Path.of("src/main/java");

    private Bundles() {}

    static List<Path> all() {
        return Stream.concat(files(Path.of("resources/messages"), ".+"), files(SOURCES, "messages.*\\.properties"))
                .toList();
    }

    static List<Path> english() {
        return all().stream()
                .filter(file -> !file.getFileName().toString().contains("_"))
                .toList();
    }

    static Path in(Language language, Path english) {
        String suffix = language == Language.ENGLISH ? "" : "_" + language.code();
        return english.resolveSibling(english.getFileName().toString().replace(".", suffix + "."));
    }

    /** The messages of every bundle that has a file in this language. */
    static Map<String, String> messages(Language language) {
        var messages = new TreeMap<String, String>();
        english().stream()
                .map(english -> in(language, english))
                .filter(Files::exists)
                .forEach(file -> messages.putAll(read(file)));
        return messages;
    }

    /** Fails on a key that is there twice or belongs elsewhere, and on bytes that are not UTF-8. */
    static Map<String, String> read(Path file) {
        String bundle = file.startsWith(SOURCES)
                ? "kernel."
                        + SOURCES.resolve("dev/rafter/kernels")
                                .relativize(file.getParent())
                                .toString()
                                .replace(file.getFileSystem().getSeparator(), "-")
                : file.getFileName().toString().replaceFirst("[_.].*", "");
        var messages = new TreeMap<String, String>();
        try (Reader in = Files.newBufferedReader(file)) {
            new Properties() {
                @Override
                public synchronized Object put(Object key, Object pattern) {
                    assertThat((String) key).as("a key of %s", file).startsWith(bundle + ".");
                    assertThat(messages.put((String) key, (String) pattern))
                            .as("an earlier %s in %s", key, file)
                            .isNull();
                    return null;
                }
            }.load(in);
        } catch (IOException unreadable) {
            throw new UncheckedIOException(file.toString(), unreadable);
        }
        return messages;
    }

    static Stream<Path> files(Path folder, String name) {
        try (Stream<Path> all = Files.walk(folder)) {
            return all
                    .filter(file -> Files.isRegularFile(file)
                            && file.getFileName().toString().matches(name))
                    .sorted()
                    .toList()
                    .stream();
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
    }
}
