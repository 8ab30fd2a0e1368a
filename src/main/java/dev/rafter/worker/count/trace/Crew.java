package dev.rafter.worker.count.trace;

import dev.rafter.api.Team;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Future;
import java.util.concurrent.Semaphore;

/** The counted kernel's team. Each member has its own core, and the caller is member 0. */
final class Crew implements Team {
    private record Member(ExecutorService thread, Strand strand) {}

    private final int size;
    private final Recording recording;
    private final Rounds rounds;
    private final List<Member> helpers = new CopyOnWriteArrayList<>();
    private final Semaphore free = new Semaphore(1);

    Crew(int size, Recording recording, Rounds rounds) {
        this.size = size;
        this.recording = recording;
        this.rounds = rounds;
    }

    @Override
    public int size() {
        return size;
    }

    @Override
    public void split(int count, Share share) {
        if (size == 1 || !free.tryAcquire()) {
            for (int member = 0; member < size; member++) {
                perform(member, count, share);
            }
            return;
        }
        try {
            rounds.play();
            while (helpers.size() < size - 1) {
                hire();
            }
            together(count, share);
            rounds.play();
        } finally {
            free.release();
        }
    }

    private void hire() {
        ExecutorService thread = recording.newThread();
        Strand strand = Recording.await(thread.submit(recording::strand));
        rounds.seat(strand, helpers.size() + 1);
        helpers.add(new Member(thread, strand));
    }

    private void together(int count, Share share) {
        helpers.forEach(helper -> helper.strand().expected = true);
        var shares = new ArrayList<Future<?>>();
        for (Member helper : helpers) {
            int member = shares.size() + 1;
            shares.add(helper.thread().submit(() -> {
                helper.strand().expected = false;
                perform(member, count, share);
            }));
        }
        perform(0, count, share);
        shares.forEach(Recording::await);
    }

    private void perform(int member, long count, Share share) {
        share.run(member, (int) (count * member / size), (int) (count * (member + 1) / size));
    }

    void dismiss() {
        helpers.forEach(helper -> helper.thread().shutdownNow());
    }
}
