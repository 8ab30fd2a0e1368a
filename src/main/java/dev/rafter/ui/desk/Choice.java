package dev.rafter.ui.desk;

import dev.rafter.lab.Plan;
import dev.rafter.lab.Request;
import dev.rafter.model.Inventory;
import dev.rafter.model.KernelInfo;
import dev.rafter.model.Run;
import dev.rafter.text.Messages;
import dev.rafter.text.Problem;
import dev.rafter.text.Typed;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.ObjectBinding;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/** What Run would run: the kernel and step picked, and the parameters and threads as typed. */
public final class Choice {
    /** Its first step is far from the roof for a reason that is easy to see. */
    private static final Request FIRST = Request.of("matmul").withStep("naive");

    private final ObservableValue<Optional<Inventory>> inventory;
    private final ObjectProperty<Request> picked = new SimpleObjectProperty<>(FIRST);
    private final StringProperty threads = new SimpleStringProperty("");
    private final Map<String, Map<String, String>> paramsByKernel = new HashMap<>();
    private final ObjectBinding<Checked> checked;

    /** The choice with its plan, or with the reason why it cannot run. It has neither until the kernels are known. */
    public record Checked(Request picked, String threads, Optional<Plan> plan, String problem) {}

    Choice(ObservableValue<Optional<Inventory>> inventory) {
        this.inventory = inventory;
        checked = Bindings.createObjectBinding(this::check, inventory, picked, threads);
    }

    /** Changes with every part of the choice. */
    public ObservableValue<Checked> checked() {
        return checked;
    }

    public Optional<Plan> plan() {
        return checked.get().plan();
    }

    public String kernelId() {
        return picked.get().kernel();
    }

    public String stepId() {
        return Objects.requireNonNullElse(picked.get().step(), "");
    }

    public Optional<KernelInfo> kernel() {
        return inventory.getValue().flatMap(known -> known.kernel(kernelId()));
    }

    public Optional<KernelInfo.StepInfo> step() {
        return kernel().flatMap(kernel -> kernel.step(stepId()));
    }

    public boolean threaded() {
        return step().filter(KernelInfo.StepInfo::threaded).isPresent();
    }

    /** Blank for all of them. */
    public StringProperty threads() {
        return threads;
    }

    public String text(KernelInfo.Parameter parameter) {
        return picked.get().params().getOrDefault(parameter.name(), Integer.toString(parameter.byDefault()));
    }

    public void type(String parameter, String text) {
        picked.set(picked.get().withParam(parameter, text));
    }

    /** Throws a {@link Problem} when the threads are not a number. */
    public Request request() {
        String typed = threads.get().strip();
        boolean all = typed.isEmpty() || typed.equalsIgnoreCase(Messages.get("ui.threads.all"));
        return picked.get()
                .withThreads(
                        all || !threaded()
                                ? null
                                : (int) Typed.whole(
                                        Messages.get("ui.threads.name"), typed, Integer.MIN_VALUE, Integer.MAX_VALUE));
    }

    /** Each kernel keeps the parameters that it had last. */
    void choose(String kernel, String step) {
        paramsByKernel.put(kernelId(), picked.get().params());
        pick(kernel, step, paramsByKernel.getOrDefault(kernel, Map.of()));
    }

    public void follow(Request request) {
        pick(request.kernel(), request.step(), request.params());
        if (threaded()) {
            threads.set(Objects.toString(request.threads(), ""));
        }
    }

    void follow(Run run) {
        pick(run.kernel(), run.step(), run.params());
        if (threaded() || run.threadCount() > 1) {
            threads.set(Integer.toString(run.threadCount()));
        }
    }

    private void pick(String kernel, @Nullable String step, Map<String, String> params) {
        paramsByKernel.put(kernelId(), picked.get().params());
        picked.set(new Request(kernel, step, params, null, null));
    }

    private Checked check() {
        try {
            Optional<Plan> plan = inventory.getValue().map(known -> Plan.of(known, request()));
            return new Checked(picked.get(), threads.get(), plan, "");
        } catch (Problem problem) {
            return new Checked(picked.get(), threads.get(), Optional.empty(), problem.getMessage());
        }
    }
}
