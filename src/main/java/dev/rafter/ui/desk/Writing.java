package dev.rafter.ui.desk;

import dev.rafter.files.KernelFolder;
import dev.rafter.files.KernelNotes;
import dev.rafter.lab.GpuCopies;
import dev.rafter.lab.Request;
import dev.rafter.lab.Templates;
import dev.rafter.lab.UndoStep;
import dev.rafter.lab.Versions;
import dev.rafter.model.Draft;
import dev.rafter.model.KernelInfo;
import dev.rafter.model.Run;
import dev.rafter.model.Source;
import dev.rafter.text.Messages;
import dev.rafter.text.Problem;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Takes texts into the editor: new ones, copies, and the versions in the study. */
public record Writing(Desk desk) {

    /** The user's kernels: those on the shelf and those that only the study has, by name. */
    public List<String> names() {
        return Stream.concat(
                        desk.shelf().names().stream(),
                        desk.study().runs().stream()
                                .filter(run -> run.version() != null)
                                .map(Run::kernel))
                .distinct()
                .sorted(String.CASE_INSENSITIVE_ORDER)
                .toList();
    }

    /** Under a name that has no rounds yet. */
    public void create(Source source) {
        open(
                desk.shelf()
                        .add(Templates.named(source, KernelFolder.freeName(source.file(), names())), KernelNotes.NONE),
                0);
    }

    /** Shows a kernel's editor, with the caret at a line, or at 0 where it was. */
    public void open(OwnKernel kernel, int line) {
        desk.choose(kernel.name(), Draft.STEP);
        desk.navigation().point(line);
    }

    /** A file that was opened before, or that a kernel without a file is the same as, makes no second kernel. */
    public void open(Path file, Source source) {
        OwnKernel kernel = desk.shelf().kernels().get().stream()
                .filter(known -> known.file()
                        .map(file::equals)
                        .orElseGet(() -> known.source().equals(source)))
                .findFirst()
                .orElseGet(() -> desk.shelf().add(source, KernelNotes.NONE));
        if (kernel.file().isPresent()) {
            kernel.fileHolds(source.text());
        } else if (!desk.shelf().setAside().resolveSibling(kernel.name()).equals(file)) {
            kernel.savedAs(file, source.text());
        }
        open(kernel, 0);
    }

    /** The step of the runs that were made from this text. */
    public Optional<String> versionOf(String name, String text) {
        return desk.study().runs().stream()
                .filter(run -> run.kernel().equals(name))
                .filter(run -> desk.study()
                        .sourceOf(run)
                        .filter(source -> source.text().equals(text))
                        .isPresent())
                .map(Run::step)
                .findFirst();
    }

    /**
     * Opens a run's kernel at a line of that run's source, or at 0 where the caret was. Another version in the editor
     * gives way to the run's, since the study has it. A draft stays, and the line is followed through its edits.
     */
    public void edit(Run run, int line) {
        desk.study().sourceOf(run).ifPresent(source -> {
            OwnKernel kernel = kernelOf(run, source);
            if (versionOf(kernel.name(), kernel.text().get())
                    .filter(held -> !held.equals(run.step()))
                    .isPresent()) {
                restore(run);
            }
            int moved = new LineMap(source.text(), kernel.text().get()).of(line);
            open(kernel, moved > 0 ? moved : line);
        });
    }

    /** Puts the text of a run into the editor, where Undo brings the present one back. */
    public void restore(Run run) {
        desk.study().sourceOf(run).ifPresent(source -> {
            OwnKernel kernel = kernelOf(run, source);
            if (!kernel.text().get().equals(source.text())) {
                desk.shelf().setAside(kernel);
            }
            kernel.replace(source.text());
            desk.select(run.id());
            open(kernel, 0);
        });
    }

    /** The chosen built-in step, at the size that is typed for it. */
    public void copyChosen() {
        Choice choice = desk.choice();
        choice.plan()
                .or(() -> choice.planOf(Request.of(choice.kernelId()).withStep(choice.stepId())))
                .map(plan -> plan.onGpu()
                        ? GpuCopies.of(plan.kernel(), plan.step(), plan.params())
                        : Templates.copy(plan.kernel().id(), plan.step().source(), plan.params()))
                .ifPresent(this::create);
    }

    public boolean canCopyChosen() {
        return desk.choice().own().text().isEmpty()
                && !desk.choice().recorded()
                // A workload's step needs its set-up and its verification, which a user's file cannot reach.
                && desk.choice().kernel().filter(KernelInfo::standalone).isPresent()
                && desk.choice()
                        .step()
                        .filter(step ->
                                step.unavailable() == null && !step.source().isC())
                        .isPresent();
    }

    /** Its rounds in the open study go with it. Throws a {@link Problem} for a name that will not do. */
    public void rename(OwnKernel kernel, String typed) {
        String name = nameFor(kernel, typed);
        if (!name.equals(kernel.name())) {
            move(kernel, name);
            desk.document()
                    .edit(
                            new UndoStep(
                                    "keep.step.rename", false, List.of(new UndoStep.Renaming(kernel.name(), name))),
                            study -> Versions.renamed(study, kernel.name(), name));
            desk.choose(name, Draft.STEP);
        }
    }

    /** Gives a kernel the name that its rounds have after Undo or Redo, unless another kernel has taken that since. */
    void follow(UndoStep.Renaming renaming) {
        boolean chosen = desk.choice().kernelId().equals(renaming.from());
        Optional<OwnKernel> kernel = desk.shelf().kernel(renaming.from());
        if (kernel.isEmpty()) {
            if (chosen) {
                desk.selection().runId().get().ifPresent(desk::select);
            }
        } else if (desk.shelf().names().stream()
                .anyMatch(other -> !other.equals(renaming.from()) && other.equalsIgnoreCase(renaming.to()))) {
            desk.notices().note(Messages.get("keep.rename.taken", renaming.from(), renaming.to()));
        } else {
            move(kernel.get(), renaming.to());
            if (chosen) {
                desk.choose(renaming.to(), Draft.STEP);
            }
        }
    }

    /** The typed name with the kernel's ending. Throws a {@link Problem} that says why it will not do. */
    public String nameFor(OwnKernel kernel, String typed) {
        String name = typed.strip().replaceFirst("(?i)" + Source.ENDINGS + "$", "")
                + kernel.source().ending();
        if (!KernelFolder.allows(name)) {
            throw Problem.badInput("editor.rename.bad");
        }
        if (names().stream().anyMatch(other -> !other.equals(kernel.name()) && other.equalsIgnoreCase(name))) {
            throw Problem.badInput("editor.rename.taken", name);
        }
        return name;
    }

    /** Its runs stay in the study. */
    public void remove(OwnKernel kernel) {
        boolean chosen = desk.choice().kernelId().equals(kernel.name());
        desk.shelf().remove(kernel);
        if (chosen) {
            desk.choice().leaveOwn();
            desk.choose(desk.choice().kernelId(), desk.choice().stepId());
        }
    }

    /** Ends a conflict with the file. The text that is not chosen becomes a kernel of its own. */
    public void settle(OwnKernel kernel, boolean forFile) {
        kernel.rival().get().ifPresent(rival -> {
            String name = KernelFolder.freeName(kernel.name(), names());
            desk.shelf().add(new Source(name, forFile ? kernel.text().get() : rival), KernelNotes.NONE);
            if (forFile) {
                kernel.replace(rival);
            }
            kernel.savedAs(kernel.file().orElseThrow(), rival);
            desk.notices()
                    .note(Messages.get(forFile ? "editor.conflict.kept-mine" : "editor.conflict.kept-file", name));
        });
    }

    private void move(OwnKernel kernel, String name) {
        desk.shelf().remove(kernel);
        desk.shelf().add(new Source(name, kernel.text().get()), kernel.notes().get());
    }

    /** A kernel that only the study has goes on the shelf. */
    private OwnKernel kernelOf(Run run, Source source) {
        return desk.shelf().kernel(run.kernel()).orElseGet(() -> {
            String name = KernelFolder.allows(run.kernel()) ? run.kernel() : source.file();
            String method = run.version() == null ? null : run.version().method();
            return desk.shelf().add(new Source(name, source.text()), KernelNotes.NONE.withMethod(method));
        });
    }
}
