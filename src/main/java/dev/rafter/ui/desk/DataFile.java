package dev.rafter.ui.desk;

import static dev.rafter.model.KernelInfo.Reads.DIGEST;
import static dev.rafter.model.KernelInfo.Reads.INPUT;

import dev.rafter.explain.Names;
import dev.rafter.lab.Lab;
import dev.rafter.lab.Request;
import dev.rafter.model.Contents;
import dev.rafter.model.KernelInfo;
import dev.rafter.model.Launch;
import dev.rafter.text.Messages;
import dev.rafter.text.Problem;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/** The user's file of data for the chosen kernel. It is read as soon as it is chosen, so that its faults show before a run. */
public final class DataFile {

    /** What became of reading a file with these parameters: its contents, or else why it will not do. */
    public record Reading(String kernel, Map<String, String> params, Optional<Contents> contents, String problem) {}

    private final Lab lab;
    private final Choice choice;
    private final Jobs jobs;
    private final Notices notices;
    private final ObjectProperty<Optional<Reading>> latest = new SimpleObjectProperty<>(Optional.empty());

    /** By path, for each file that the user has asked for. One that only a study names is not read unasked. */
    private final Map<String, Map<String, List<String>>> optionsByFile = new HashMap<>();

    private boolean underWay;
    private List<String> warned = List.of();

    DataFile(Lab lab, Choice choice, Jobs jobs, Notices notices) {
        this.lab = lab;
        this.choice = choice;
        this.jobs = jobs;
        this.notices = notices;
        choice.checked().subscribe((_, _) -> follow());
    }

    public ObservableValue<?> changes() {
        return latest;
    }

    /** Empty for a kernel that takes no file. */
    public Optional<KernelInfo.Reads> reads() {
        return choice.kernel().map(KernelInfo::reads);
    }

    /** Empty while the data is generated. */
    public Optional<String> path() {
        return reads().map(_ -> choice.params().get(INPUT));
    }

    /** Whether the file decides what this parameter otherwise would. */
    public boolean replaces(String parameter) {
        return path().isPresent() && reads().orElseThrow().replaces().contains(parameter);
    }

    /** Empty until the chosen file has been read as it now would be. */
    public Optional<Reading> reading() {
        return latest.get()
                .filter(it ->
                        it.kernel().equals(choice.kernelId()) && it.params().equals(deciding()));
    }

    public String text(String parameter) {
        return choice.params().getOrDefault(parameter, "");
    }

    /** The values that a text parameter could have. They outlast a value that was refused. */
    public List<String> options(String parameter) {
        return path().map(optionsByFile::get).map(all -> all.get(parameter)).orElse(List.of());
    }

    public void choose(Path file) {
        reads().ifPresent(reads -> {
            Map<String, String> params = withoutFile(reads);
            params.keySet().removeAll(reads.replaces());
            params.put(INPUT, file.toAbsolutePath().normalize().toString());
            warned = List.of();
            latest.set(Optional.empty());
            choice.setParams(params);
            read();
        });
    }

    /** Reads the file that the choice names, unless that has been done. */
    public void read() {
        path().ifPresent(path -> optionsByFile.putIfAbsent(path, Map.of()));
        follow();
    }

    /** Goes back to generated data. */
    public void drop() {
        reads().map(this::withoutFile).ifPresent(choice::setParams);
    }

    public void type(String parameter, String text) {
        if (path().isPresent() && !text.equals(text(parameter))) {
            choice.type(parameter, text);
            read();
        }
    }

    /** A refusal is out of date once the file has been mended, or the language has changed. */
    void doubtRefusal() {
        latest.set(latest.get().filter(reading -> reading.contents().isPresent()));
        follow();
    }

    /** Gives the chosen kernel the file of the parameters that it had on another device. */
    void carry(Map<String, String> before) {
        reads().filter(_ -> before.containsKey(INPUT)).ifPresent(reads -> {
            Map<String, String> params = withoutFile(reads);
            params.keySet().removeAll(reads.replaces());
            Stream.concat(Stream.of(INPUT), reads.texts().stream())
                    .filter(before::containsKey)
                    .forEach(name -> params.put(name, before.get(name)));
            choice.setParams(params);
        });
    }

    private Map<String, String> withoutFile(KernelInfo.Reads reads) {
        var params = new HashMap<>(choice.params());
        params.keySet()
                .removeIf(name -> name.equals(INPUT)
                        || name.equals(DIGEST)
                        || reads.texts().contains(name));
        return params;
    }

    /** Those of the parameters that the contents depend on. */
    private Map<String, String> deciding() {
        var params = new HashMap<>(choice.params());
        params.keySet().removeIf(name -> name.equals(DIGEST) || Launch.setsBlocks(name));
        return params;
    }

    /** One reading at a time, so that typing does not queue a worker for each key. */
    private void follow() {
        if (underWay
                || path().filter(optionsByFile::containsKey).isEmpty()
                || choice.plan().isEmpty()
                || reading().isPresent()) {
            return;
        }
        underWay = true;
        var done = new AtomicReference<@Nullable Reading>();
        Request request = choice.request();
        Map<String, String> params = deciding();
        String path = path().orElseThrow();
        jobs.submit(
                () -> {
                    jobs.report(Messages.get("input.reading", Names.value(INPUT, path)), 0);
                    done.set(attempt(request, params));
                },
                () -> {
                    underWay = false;
                    Optional.ofNullable(done.get()).ifPresent(reading -> learn(path, reading));
                });
    }

    private Reading attempt(Request request, Map<String, String> params) throws InterruptedException {
        try {
            return new Reading(request.kernel(), params, lab.contents(request), "");
        } catch (Problem refused) {
            return new Reading(request.kernel(), params, Optional.empty(), refused.getMessage());
        }
    }

    private void learn(String path, Reading reading) {
        reading.contents().ifPresent(contents -> {
            optionsByFile.put(path, contents.options());
            if (!contents.warnings().isEmpty() && !contents.warnings().equals(warned)) {
                warned = contents.warnings();
                notices.note(String.join("\n", contents.warnings()));
            }
        });
        latest.set(Optional.of(reading));
        follow();
    }
}
