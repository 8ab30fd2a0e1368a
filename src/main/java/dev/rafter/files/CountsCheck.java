package dev.rafter.files;

import static dev.rafter.files.FigureCheck.each;

import dev.rafter.model.Census;
import dev.rafter.model.Costs;
import dev.rafter.model.Counts;
import dev.rafter.model.Habits;
import dev.rafter.model.Loop;
import dev.rafter.model.Site;

/** The figures that counting and its ceilings add to a study. */
record CountsCheck(FigureCheck is) {
    void counts(String at, Counts counts) {
        is.notNegative(at + ".sampledShare", counts.sampledShare());
        each(at + ".sites", counts.sites(), this::site);
        each(at + ".loops", counts.loops(), this::loop);
        Census census = counts.census();
        if (census != null) {
            census(at + ".census", census);
        }
        Counts.Touched touched = counts.touched();
        if (touched != null) {
            is.notNegative(at + ".touched.bytes", touched.bytes());
            is.notNegative(at + ".touched.writtenBytes", touched.writtenBytes());
            is.notNegative(at + ".touched.storedElements", touched.storedElements());
        }
    }

    void costs(String at, Costs costs) {
        costs.functions().forEach((name, function) -> {
            String path = at + ".functions." + name;
            is.notNegative(path + ".scalarSeconds", function.scalarSeconds());
            is.notNegative(path + ".vectorSeconds", function.vectorSeconds());
            is.notNegative(path + ".latencySeconds", function.latencySeconds());
        });
        is.notNegative(at + ".latencySeconds", costs.latencySeconds());
        is.notNegative(at + ".gatherSeconds", costs.gatherSeconds());
        is.notNegative(at + ".allocationSeconds", costs.allocationSeconds());
        is.notNegative(at + ".allocationBytesPerSecond", costs.allocationBytesPerSecond());
        is.notNegative(at + ".contendedStoreSeconds", costs.contendedStoreSeconds());
        is.notNegative(at + ".mispredictionSeconds", costs.mispredictionSeconds());
    }

    private void site(String at, Site site) {
        is.notNegative(at + ".accessBytes", site.accessBytes());
        is.notNegative(at + ".accesses", site.accesses());
        is.notNegative(at + ".bytes", site.bytes());
        is.notNegative(at + ".usedBytes", site.usedBytes());
        Habits habits = site.habits();
        if (habits != null) {
            is.notNegative(at + ".habits.irregularShare", habits.irregularShare());
            is.notNegative(at + ".habits.conflictBytes", habits.conflictBytes());
            is.notNegative(at + ".habits.falselySharedStores", habits.falselySharedStores());
            is.notNegative(at + ".habits.sharedStores", habits.sharedStores());
        }
    }

    private void loop(String at, Loop loop) {
        is.notNegative(at + ".iterations", loop.iterations());
        is.notNegative(at + ".entries", loop.entries());
        is.notNegative(at + ".chains", loop.chains());
        is.notNegative(at + ".chainOperations", loop.chainOperations());
        Loop.Body body = loop.body();
        if (body != null) {
            each(at + ".body.lines", body.lines(), is::notNegative);
        }
    }

    private void census(String at, Census census) {
        each(at + ".lines", census.lines(), (path, line) -> {
            is.notNegative(path + ".line", line.line());
            is.notNegative(path + ".operations", line.operations());
            is.notNegative(path + ".vectorOperations", line.vectorOperations());
            is.notNegative(path + ".functions", line.functions());
            is.notNegative(path + ".instructions", line.instructions());
            is.notNegative(path + ".allocations", line.allocations());
            is.notNegative(path + ".allocatedBytes", line.allocatedBytes());
            is.notNegative(path + ".mispredictions", line.mispredictions());
        });
        each(at + ".uncounted", census.uncounted(), (path, call) -> {
            is.notNegative(path + ".line", call.line());
            is.notNegative(path + ".calls", call.calls());
        });
        Census.Teamwork teamwork = census.teamwork();
        if (teamwork != null) {
            is.positive(at + ".teamwork.threads", teamwork.threads());
            each(at + ".teamwork.work", teamwork.work(), is::notNegative);
            is.notNegative(at + ".teamwork.serialWork", teamwork.serialWork());
            is.notNegative(at + ".teamwork.longestPath", teamwork.longestPath());
            is.notNegative(at + ".teamwork.line", teamwork.line());
            is.notNegative(at + ".teamwork.serialLine", teamwork.serialLine());
        }
    }
}
