package dev.rafter.cli;

import static dev.rafter.cli.Shell.rafter;
import static org.assertj.core.api.Assertions.assertThat;

import dev.rafter.files.StudyFile;
import dev.rafter.model.ConstructedGpus;
import dev.rafter.model.Study;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.regex.Pattern;
import javax.imageio.ImageIO;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.text.PDFTextStripper;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ExportCommandTest {
    @TempDir
    Path folder;

    private Path study;

    @BeforeEach
    void save() {
        study = folder.resolve("a.rafter");
        StudyFile.write(study, Examples.withScaling());
    }

    @Test
    void theEndingSetsTheFormatInAnyLetterCase() throws IOException {
        assertThat(ImageIO.read(export("light.PNG", "").toFile()).getRGB(0, 0)).isEqualTo(0xffffffff);
        assertThat(ImageIO.read(export("dark.png", " --dark").toFile()).getRGB(0, 0) & 0xff)
                .isLessThan(64);
        try (var pdf = Loader.loadPDF(export("a.Pdf", "").toFile())) {
            assertThat(new PDFTextStripper().getText(pdf)).contains("Test CPU");
        }
        assertThat(Files.readString(export("a.CSV", ""))).contains("loop-order");
    }

    @Test
    void eachChartAndLevelIsADifferentPicture() throws IOException {
        var pictures = new HashSet<String>();
        for (String options : List.of(
                "", " --level classic", " --level l2", " --chart sweep", " --chart Scaling", " --chart trajectory")) {
            assertThat(pictures.add(Files.readString(export("a.svg", options))))
                    .as(options)
                    .isTrue();
        }
        assertThat(pictures).allMatch(svg -> svg.contains("<svg")).anyMatch(svg -> svg.contains("Efficiency"));
    }

    @Test
    void aStudyOfSeveralDevicesIsDrawnForTheOneNamed() throws IOException {
        StudyFile.write(
                study,
                Examples.withScaling()
                        .plus(ConstructedGpus.ladder(ConstructedGpus.card()))
                        .plus(ConstructedGpus.tuned(ConstructedGpus.laptop())));
        assertThat(Files.readString(export("a.svg", " --device CPU")))
                .contains("Test CPU")
                .doesNotContain("Constructed");
        assertThat(Files.readString(export("a.svg", " --device cuda --level Shared")))
                .contains("Constructed card", "uses no shared memory");
        assertThat(Files.readString(export("a.svg", " --chart tuning"))).contains("Threads per block", "best: 128");
        rafter("export --chart tuning --device cuda:0", study, "-o", folder.resolve("b.svg"))
                .refused("on cuda:0, has no search");
        rafter("export --device cuda:1", study, "-o", folder.resolve("b.svg"))
                .refused("It has: cpu, cuda:0, opencl:0.");
    }

    @Test
    void presetsStylesAndLanguagesAreTakenAsPeopleTypeThem() throws IOException {
        assertThat(Files.readString(export("a.svg", " --preset One_Column --language pt-BR")))
                .contains("width=\"240pt\"", "Intensidade aritmética", ">0,1<");
        assertThat(Files.readString(export("a.svg", " --preset two-columns --language ES")))
                .contains("width=\"504pt\"", "Intensidad aritmética");
        assertThat(Pattern.compile("rgb\\((\\d+),(\\d+),(\\d+)\\)")
                        .matcher(Files.readString(export("a.svg", " --style Grayscale")))
                        .results())
                .isNotEmpty()
                .allMatch(
                        ink -> ink.group(1).equals(ink.group(2)) && ink.group(2).equals(ink.group(3)));
    }

    @Test
    void aCaptionThatIsLeftOffIsPrintedOnOneLine() throws IOException {
        Path picture = folder.resolve("a.pdf");
        String out = rafter("export --no-caption --no-title --no-key", study, "-o", picture)
                .done()
                .out();
        assertThat(out).startsWith("Test CPU").contains("FP64", "Operations:").hasLineCount(1);
        try (var pdf = Loader.loadPDF(picture.toFile())) {
            assertThat(new PDFTextStripper().getText(pdf)).contains("intensity").doesNotContain("Test CPU");
        }
    }

    @Test
    void aMarkdownReportLinksToFiguresThatExistWhateverItsName() throws IOException {
        Path report = export("lab 3 (final) #2.MD", " --language pt");
        assertThat(Pattern.compile("!\\[.*]\\((\\S+)\\)")
                        .matcher(Files.readString(report))
                        .results()
                        .map(link -> Path.of(report.toUri().resolve(link.group(1)))))
                .hasSizeGreaterThan(1)
                .allSatisfy(figure -> assertThat(figure).content().contains("xml:lang=\"pt\""));
        assertThat(export("a.html", " --language es")).content().contains("lang=\"es", "data:image/svg+xml");
    }

    @Test
    void optionsThatMeanNothingForTheFileAreNamed() {
        assertThat(rafter("export --preset slide --spread", study, "-o", folder.resolve("a.html"))
                        .done()
                        .err())
                .contains("No effect on a report", ": --preset.");
        assertThat(rafter("export --dark --language pt", study, "-o", folder.resolve("a.csv"))
                        .done()
                        .err())
                .contains(": --dark, --language.");
        assertThat(rafter("export --chart scaling --level L2", study, "-o", folder.resolve("a.svg"))
                        .done()
                        .err())
                .contains("No effect on the scaling chart: --level.");
    }

    @Test
    void aRunPicksItsOwnRoofsAndItsOwnOccupancy() throws IOException {
        Study cpu = Examples.ladder();
        StudyFile.write(study, cpu.plus(ConstructedGpus.ladder(ConstructedGpus.card())));
        String firstOnCard = Integer.toString(cpu.runs().size() + 1);
        assertThat(Files.readString(export("a.svg", " --run 1"))).contains("Test CPU", "selected");
        assertThat(Files.readString(export("a.svg", " --chart occupancy --run #" + firstOnCard)))
                .contains("Threads per block", "<desc>Constructed card. Compute capability 8.6", "32 registers");
        rafter("export --chart occupancy --run 1", study, "-o", folder.resolve("b.svg"))
                .refused("Run 1 has no occupancy chart");
        rafter("export --device cpu --run " + firstOnCard, study, "-o", folder.resolve("b.svg"))
                .refused("was on cuda:0, and not on cpu");
    }

    @Test
    void aSecondMachineComesFromAnotherFileOrFromTheStudy() throws IOException {
        Study card = ConstructedGpus.ladder(ConstructedGpus.card());
        Path other = folder.resolve("other.rafter");
        Study thirdMachine = StudyFile.read(Path.of("samples/column-sums-zen3.rafter"));
        StudyFile.write(other, thirdMachine.plus(card));
        byte[] before = Files.readAllBytes(study);
        Path picture = folder.resolve("b.svg");
        rafter("export", study, "-o", picture, "--overlay", other).done();
        assertThat(picture).content().containsPattern("<desc>Test CPU[^<]*Constructed card");
        assertThat(study).hasBinaryContent(before);
        rafter("export --overlay cpu", study, "-o", picture).refused("needs a second machine");
        rafter("export --overlay laptop", study, "-o", picture).refused("m1 (cpu, Test CPU)");
        rafter("export", study, "-o", picture, "--overlay", study).refused("already shows");

        StudyFile.write(study, Examples.ladder().plus(card));
        assertThat(export("a.svg", " --overlay CUDA")).content().containsPattern("<desc>Test CPU[^<]*Constructed card");
        assertThat(export("a.svg", " --overlay m1"))
                .content()
                .containsPattern("<desc>[^<]*Constructed card[^<]*Test CPU");
    }

    @Test
    void theBaselineReachesTheChartAndTheTable() throws IOException {
        assertThat(export("a.svg", "")).content().doesNotContain("baseline");
        assertThat(export("a.svg", " --baseline 2")).content().contains("baseline");
        assertThat(Files.readAllLines(export("a.csv", " --baseline 2")))
                .filteredOn(line -> line.contains("itself"))
                .singleElement()
                .asString()
                .startsWith("run,2,");
    }

    @Test
    void whatCannotBeExportedIsRefusedAndWritesNothing() {
        Path picture = folder.resolve("a.png");
        rafter("export", study, "-o", folder.resolve("a.docx")).refused(".png, .svg, .pdf");
        rafter("export --preset poster", study, "-o", picture).refused("page, slide, one-column, two-column");
        rafter("export --style sepia", study, "-o", picture).refused("colour, grey, dark");
        rafter("export --style grey --dark", study, "-o", picture).refused("different styles");
        rafter("export --language fr", study, "-o", picture).refused("en, pt, es");
        rafter("export --run 99", study, "-o", picture).refused("--run");
        rafter("export --baseline first", study, "-o", picture).refused("--baseline");
        rafter("export --chart sweep --run 1", study, "-o", picture).refused("Run 1 is in no sweep");
        rafter("export --chart occupancy", study, "-o", picture).refused("no run on a CUDA device");
        StudyFile.write(study, Examples.ladder());
        rafter("export --chart sweep", study, "-o", picture).refused("has no sweep");
        StudyFile.write(study, Study.EMPTY);
        rafter("export", study, "-o", picture).refused("nothing to draw");
        assertThat(folder.toFile().list()).containsExactly("a.rafter");
    }

    @Test
    void theStudyIsNeverWrittenOver() throws IOException {
        Path named = Files.copy(study, folder.resolve("study.csv"));
        rafter("export", named, "-o", folder.resolve("./study.csv")).refused("the study itself");
        assertThat(named).hasSameBinaryContentAs(study);
    }

    private Path export(String name, String options) {
        assertThat(rafter("export" + options, study, "-o", folder.resolve(name))
                        .done()
                        .out())
                .isEmpty();
        return folder.resolve(name);
    }
}
