package dev.rafter.device;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** {@code ./rafter ptx}: compiles the PTX files that are stale or missing, and deletes those that have no source. */
public final class PtxGenerator {
    private PtxGenerator() {}

    /** The arguments are the project's folder and the one that holds NVRTC 12.0's libraries. */
    public static void main(String[] args) throws IOException {
        Path root = Path.of(args[0]).toAbsolutePath().normalize();
        for (Path orphan : PtxBuild.orphans(root)) {
            Files.delete(orphan);
            System.out.println("Deleted " + root.relativize(orphan));
        }
        // A later release writes PTX that older drivers refuse.
        Nvrtc nvrtc = NvrtcSearch.load(Path.of(args[1], "libnvrtc.so.12")).orElseThrow();
        List<PtxBuild> builds = PtxBuild.all(root);
        int failures = 0;
        for (PtxBuild build : builds.stream().filter(build -> !build.fresh()).toList()) {
            try {
                String ptx = nvrtc.compile(build.program().source(), build.source(), build.options())
                        .ptx();
                Files.createDirectories(build.file().getParent());
                Files.writeString(build.file(), build.stamp() + Ptx.compact(ptx).text());
                System.out.println("Wrote " + root.relativize(build.file()));
            } catch (CompileErrors refused) {
                System.err.println(build.program() + "\n" + refused.getMessage());
                failures++;
            }
        }
        System.out.println(builds.size() - failures + " of " + builds.size() + " PTX files are up to date.");
        System.exit(failures == 0 ? 0 : 1);
    }
}
