package dev.rafter.model;

import java.util.List;
import java.util.Optional;

/**
 * What a worker can offer.
 *
 * @param memoryBytes the memory that a run could have, within a container's limit
 */
public record Inventory(Hardware hardware, long memoryBytes, List<KernelInfo> kernels) {
    public Inventory {
        kernels = List.copyOf(kernels);
    }

    public Optional<KernelInfo> kernel(String id) {
        return kernels.stream().filter(kernel -> kernel.id().equals(id)).findFirst();
    }
}
