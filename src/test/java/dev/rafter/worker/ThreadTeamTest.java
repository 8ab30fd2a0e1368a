package dev.rafter.worker;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Objects;
import java.util.concurrent.atomic.AtomicIntegerArray;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class ThreadTeamTest {
    @Property(seed = "1", tries = 30)
    void everyIndexIsHandledOnceInEachSplit(
            @ForAll @IntRange(min = 1, max = 9) int size, @ForAll @IntRange(max = 100) int count) {
        var visits = new AtomicIntegerArray(count);
        try (var team = new ThreadTeam(size)) {
            for (int split = 0; split < 5; split++) {
                team.split(count, (_, from, to) -> IntStream.range(from, to).forEach(visits::incrementAndGet));
            }
        }

        assertThat(IntStream.range(0, count)
                        .map(visits::get)
                        .filter(times -> times == 5)
                        .count())
                .isEqualTo(count);
    }

    @Test
    void aMembersExceptionReachesTheCaller() {
        try (var team = new ThreadTeam(2)) {
            assertThatThrownBy(() -> team.split(2, (member, _, _) -> Objects.checkIndex(member, 1)))
                    .hasCauseInstanceOf(IndexOutOfBoundsException.class);
        }
    }
}
