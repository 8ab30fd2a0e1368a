package dev.rafter.kernels.trees;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.rafter.api.Team;
import dev.rafter.kernels.Answer;
import dev.rafter.kernels.Solver;
import dev.rafter.kernels.Workload;
import dev.rafter.kernels.c45.C45;
import dev.rafter.kernels.cart.Cart;
import dev.rafter.kernels.input.Input;
import dev.rafter.worker.ThreadTeam;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.concurrent.FutureTask;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TrainingTest {
    private static final Training C45 = new C45();
    private static final Training CART = new Cart();

    /** Three members that take their turns on the calling thread, the last first. */
    private static final Team IN_TURN = new Team() {
        @Override
        public int size() {
            return 3;
        }

        @Override
        public void split(int count, Share share) {
            for (int member = 2; member >= 0; member--) {
                share.run(member, count * member / 3, count * (member + 1) / 3);
            }
        }
    };

    @ParameterizedTest
    @CsvSource({
        "c45, iris.arff, 5, 9, 147, petalwidth <= 0.6: Iris-setosa (50.0)",
        "c45, iris.csv, 5, 9, 147, #4 <= 0.6: Iris-setosa (50.0)",
        "c45, weather.numeric.arff, 5, 8, 14, outlook = sunny",
        "c45, breast-cancer.arff, 4, 6, 217, node-caps = yes",
        "c45, breast-cancer.csv, 4, 6, 217, #5 = yes",
        "cart, iris.arff, 3, 5, 144, petallength < 2.45: Iris-setosa (50.0)",
        "cart, iris.csv, 3, 5, 144, #3 < 2.45: Iris-setosa (50.0)"
    })
    void theCorpusGivesThePublishedTrees(
            String id, String file, double leaves, double nodes, double correct, String root) throws IOException {
        String corpus = System.getenv("RAFTER_CORPUS");
        assumeTrue(corpus != null, "RAFTER_CORPUS does not name the corpus");
        Answer answer = everyStep(id.equals("c45") ? C45 : CART, read(Files.readString(Path.of(corpus, "ml", file))));
        assertThat(answer.results()).containsAllEntriesOf(Map.of("leaves", leaves, "nodes", nodes, "correct", correct));
        assertThat(answer.printout().orElseThrow()).startsWith(root + "\n");
    }

    /** With ties, columns that are mostly missing, and more nominal values than CART tries all subsets of. */
    @Property(tries = 25, seed = "45")
    void everyStepGivesThePlainLearnersTree(@ForAll long seed) {
        var random = new SplittableRandom(seed);
        int rows = random.nextInt(1, 300);
        int classes = random.nextInt(1, 5);
        double[] labels = random.ints(rows, 0, classes).asDoubleStream().toArray();
        var attributes = new ArrayList<Attribute>();
        for (int column = random.nextInt(1, 8); column > 0; column--) {
            int arity = new int[] {0, 0, 0, 1, 2, 5, 25}[random.nextInt(7)];
            double missing = new double[] {0, 0, 0.05, 0.2, 0.6, 1}[random.nextInt(6)];
            double scale = new double[] {1e-6, 1, -1, 1e300}[random.nextInt(4)];
            int spread = random.nextInt(1, 40);
            double[] cells = new double[rows];
            for (int row = 0; row < rows; row++) {
                double value = random.nextInt(spread) + labels[row] * (1 + spread / 3);
                cells[row] =
                        random.nextDouble() < missing ? Double.NaN : arity > 0 ? value % arity : (value - 9) * scale;
            }
            attributes.add(new Attribute("a" + column, names(arity), cells));
        }
        var data = new Dataset(attributes, new Attribute("y", names(classes), labels), List.of());
        for (Training learner : List.of(C45, CART)) {
            assertThat(everyStep(learner, data).results()).containsEntry("rows", (double) rows);
        }
    }

    @Test
    void realThreadsGiveTheSameTreeEachTime() {
        try (var team = new ThreadTeam(2)) {
            for (Training learner : List.of(C45, CART)) {
                Dataset data = learner.problem(Map.of("n", "2000"), null);
                Answer answer = learner.check(data, train(learner.ladder().getLast(), data, team));
                assertThat(answer.mismatch()).isEmpty();
                assertThat(answer.results().get("leaves")).isGreaterThan(5);
                assertThat(answer.printout().orElseThrow().lines()).hasSizeLessThanOrEqualTo(60);
            }
        }
    }

    @Test
    void oneRowIsALeaf() {
        for (Training learner : List.of(C45, CART)) {
            assertThat(everyStep(learner, Generator.rows(1)).results())
                    .isEqualTo(Map.of("rows", 1.0, "nodes", 1.0, "leaves", 1.0, "depth", 0.0, "correct", 1.0));
        }
    }

    /** Six rows go left and three right, so the row that misses x is shared two to one. */
    @Test
    void c45SharesARowThatMissesItsValue() {
        Dataset data = read("x,y\n" + "1,a\n".repeat(6) + "5,b\n".repeat(3) + "?,b\n");
        assertThat(everyStep(C45, data).printout()).contains("x <= 1: a (6.67/0.67)\nx > 1: b (3.33)");
    }

    /** Without the surrogate z, the last row would go with the larger side. */
    @Test
    void cartSendsARowThatMissesItsValueByASurrogate() {
        Dataset data = read("x,z,y\n" + "1,9,a\n".repeat(15) + "1,2,a\n".repeat(3) + "5,2,b\n".repeat(10) + "?,2,b\n");
        assertThat(everyStep(CART, data).printout()).contains("x < 3: a (18.0)\nx >= 3: b (11.0)");
    }

    @Test
    void cartPartsNominalValuesInTwo() {
        Dataset data = read("x,y\n" + "p,a\nq,b\nr,a\ns,b\n".repeat(6));
        assertThat(everyStep(CART, data).printout()).contains("x = q, s: b (12.0)\nx = p, r: a (12.0)");
    }

    @Test
    void theCheckRejectsAnotherThresholdCountOrSize() {
        Dataset data = Generator.rows(300);
        for (Training learner : List.of(C45, CART)) {
            List<Tree.Node> right =
                    train(learner.ladder().getFirst(), data, IN_TURN).nodes();
            Tree.Node root = right.getFirst();
            var moved = new ArrayList<>(right);
            moved.set(0, new Tree.Node(root.counts(), List.of(new Question.AtMost(0, 1)), root.otherwise()));
            var miscounted = new ArrayList<>(right);
            miscounted.set(right.size() - 1, Tree.Node.leaf(List.of(1.0, 1.0, 1.0)));
            assertThat(List.of(moved, miscounted, List.of(Tree.Node.leaf(root.counts()))))
                    .allSatisfy(wrong -> assertThat(
                                    learner.check(data, new Tree(wrong)).mismatch())
                            .isPresent());
        }
    }

    /** Each test can only peel one block of rows off the end. */
    @Test
    void aChainOfTestsIsLearntLevelByLevel() {
        String rows = IntStream.range(0, 25 * 40)
                .mapToObj(row -> row / 25 + (row / 25 % 2 == 0 ? ",a" : ",b"))
                .collect(Collectors.joining("\n"));
        assertThat(everyStep(C45, read(rows)).results())
                .containsEntry("depth", 39.0)
                .containsEntry("correct", 1000.0);
    }

    @Test
    void aVeryDeepTreeIsMeasuredAndPrintedOnASmallStack() throws Exception {
        Dataset data = read("x,y\n1e9,a\n0,b\n");
        var nodes = new ArrayList<Tree.Node>();
        for (int level = 0; level < 20_000; level++) {
            nodes.add(new Tree.Node(List.of(1.0, 1.0), List.of(new Question.AtMost(0, level)), Question.UNKNOWN));
            nodes.add(Tree.Node.leaf(List.of(0.0, 1.0)));
        }
        nodes.add(Tree.Node.leaf(List.of(1.0, 0.0)));
        var check = new FutureTask<>(() -> C45.check(data, new Tree(nodes)));
        Thread.ofPlatform().stackSize(256 << 10).start(check);
        assertThat(check.get().results()).containsEntry("depth", 20_000.0).containsEntry("correct", 2.0);
        assertThat(check.get().printout().orElseThrow().lines())
                .hasSize(60)
                .last()
                .asString()
                .endsWith("x > 29 ... [19971]");
    }

    private static Answer everyStep(Training learner, Dataset data) {
        List<Answer> answers = learner.ladder().stream()
                .map(rung -> learner.check(data, train(rung, data, IN_TURN)))
                .toList();
        assertThat(answers).allSatisfy(answer -> assertThat(answer.mismatch()).isEmpty());
        return answers.getLast();
    }

    /** Twice, since a step is run many times over. */
    private static Tree train(Workload.Rung<Tree> rung, Dataset data, Team team) {
        try {
            Solver<Tree> step =
                    rung.type().getConstructor(Dataset.class, Team.class).newInstance(data, team);
            for (int run = 0; run < 2; run++) {
                step.reset();
                step.run();
            }
            return step.result();
        } catch (ReflectiveOperationException e) {
            throw new LinkageError(rung.id(), e);
        }
    }

    private static Dataset read(String text) {
        return DataFile.read(new Input("data", text.getBytes(UTF_8), 1e9), "");
    }

    private static List<String> names(int count) {
        return IntStream.range(0, count).mapToObj(value -> "v" + value).toList();
    }
}
