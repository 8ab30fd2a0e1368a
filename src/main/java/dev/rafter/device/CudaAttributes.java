package dev.rafter.device;

import static dev.rafter.device.CudaErrors.check;
import static jcuda.driver.CUdevice_attribute.CU_DEVICE_ATTRIBUTE_CLOCK_RATE;
import static jcuda.driver.CUdevice_attribute.CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR;
import static jcuda.driver.CUdevice_attribute.CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR;
import static jcuda.driver.CUdevice_attribute.CU_DEVICE_ATTRIBUTE_COMPUTE_MODE;
import static jcuda.driver.CUdevice_attribute.CU_DEVICE_ATTRIBUTE_GLOBAL_MEMORY_BUS_WIDTH;
import static jcuda.driver.CUdevice_attribute.CU_DEVICE_ATTRIBUTE_INTEGRATED;
import static jcuda.driver.CUdevice_attribute.CU_DEVICE_ATTRIBUTE_KERNEL_EXEC_TIMEOUT;
import static jcuda.driver.CUdevice_attribute.CU_DEVICE_ATTRIBUTE_L2_CACHE_SIZE;
import static jcuda.driver.CUdevice_attribute.CU_DEVICE_ATTRIBUTE_MAX_BLOCKS_PER_MULTIPROCESSOR;
import static jcuda.driver.CUdevice_attribute.CU_DEVICE_ATTRIBUTE_MAX_REGISTERS_PER_MULTIPROCESSOR;
import static jcuda.driver.CUdevice_attribute.CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_BLOCK;
import static jcuda.driver.CUdevice_attribute.CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_BLOCK_OPTIN;
import static jcuda.driver.CUdevice_attribute.CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_MULTIPROCESSOR;
import static jcuda.driver.CUdevice_attribute.CU_DEVICE_ATTRIBUTE_MAX_THREADS_PER_BLOCK;
import static jcuda.driver.CUdevice_attribute.CU_DEVICE_ATTRIBUTE_MAX_THREADS_PER_MULTIPROCESSOR;
import static jcuda.driver.CUdevice_attribute.CU_DEVICE_ATTRIBUTE_MEMORY_CLOCK_RATE;
import static jcuda.driver.CUdevice_attribute.CU_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT;
import static jcuda.driver.CUdevice_attribute.CU_DEVICE_ATTRIBUTE_PCI_BUS_ID;
import static jcuda.driver.CUdevice_attribute.CU_DEVICE_ATTRIBUTE_PCI_DEVICE_ID;
import static jcuda.driver.CUdevice_attribute.CU_DEVICE_ATTRIBUTE_PCI_DOMAIN_ID;
import static jcuda.driver.CUdevice_attribute.CU_DEVICE_ATTRIBUTE_RESERVED_SHARED_MEMORY_PER_BLOCK;
import static jcuda.driver.CUdevice_attribute.CU_DEVICE_ATTRIBUTE_WARP_SIZE;

import dev.rafter.model.Discovery.Obstacle;
import dev.rafter.model.Gpu;
import dev.rafter.model.Multiprocessor;
import java.lang.foreign.MemorySegment;
import java.util.Optional;
import jcuda.driver.CUcomputemode;
import jcuda.driver.CUdevice;
import jcuda.driver.JCudaDriver;

/** A CUDA device that has not been opened, and what the driver says of it. */
record CudaAttributes(int ordinal, CUdevice device) implements Drivers.Candidate {
    @Override
    public Optional<Obstacle> obstacle() {
        String id = Gpu.Api.CUDA.device(ordinal);
        if (number(CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR) < Ptx.LEAST_CAPABILITY) {
            return Optional.of(Drivers.obstacle(
                    "device.cuda.old-device", false, id, name(), capability(), Ptx.LEAST_CAPABILITY + ".0"));
        }
        if (number(CU_DEVICE_ATTRIBUTE_COMPUTE_MODE) == CUcomputemode.CU_COMPUTEMODE_PROHIBITED) {
            return Optional.of(Drivers.obstacle("device.cuda.prohibited", false, id, name()));
        }
        return Optional.empty();
    }

    @Override
    public Gpu gpu() {
        int[] version = {0};
        check("cuDriverGetVersion", JCudaDriver.cuDriverGetVersion(version));
        long[] memory = {0};
        check("cuDeviceTotalMem", JCudaDriver.cuDeviceTotalMem(memory, device));
        double clock = 1e3 * number(CU_DEVICE_ATTRIBUTE_CLOCK_RATE);
        // The memory's clock is given in kHz, and as if every kind of memory moved data twice in a cycle.
        double bandwidth = 2e3
                * number(CU_DEVICE_ATTRIBUTE_MEMORY_CLOCK_RATE)
                * number(CU_DEVICE_ATTRIBUTE_GLOBAL_MEMORY_BUS_WIDTH)
                / Byte.SIZE;
        Multiprocessor unit = multiprocessor();
        return new Gpu(
                name(),
                Gpu.Api.CUDA,
                Gpu.Kind.GPU,
                "CUDA " + CudaDriver.version(version[0]),
                number(CU_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT),
                unit,
                clock > 0 ? clock : null,
                bandwidth > 0 ? bandwidth : null,
                memory[0],
                memory[0],
                number(CU_DEVICE_ATTRIBUTE_L2_CACHE_SIZE),
                number(CU_DEVICE_ATTRIBUTE_INTEGRATED) != 0,
                number(CU_DEVICE_ATTRIBUTE_KERNEL_EXEC_TIMEOUT) != 0,
                true,
                number(CU_DEVICE_ATTRIBUTE_WARP_SIZE),
                number(CU_DEVICE_ATTRIBUTE_MAX_THREADS_PER_BLOCK),
                unit.sharedBytesPerBlock());
    }

    @Override
    public GpuDevice open() {
        return new CudaDevice(device, gpu(), this::busId);
    }

    private String busId() {
        return "%08x:%02x:%02x.0"
                .formatted(
                        number(CU_DEVICE_ATTRIBUTE_PCI_DOMAIN_ID),
                        number(CU_DEVICE_ATTRIBUTE_PCI_BUS_ID),
                        number(CU_DEVICE_ATTRIBUTE_PCI_DEVICE_ID));
    }

    private Multiprocessor multiprocessor() {
        return new Multiprocessor(
                capability(),
                number(CU_DEVICE_ATTRIBUTE_MAX_THREADS_PER_MULTIPROCESSOR),
                number(CU_DEVICE_ATTRIBUTE_MAX_BLOCKS_PER_MULTIPROCESSOR),
                number(CU_DEVICE_ATTRIBUTE_MAX_REGISTERS_PER_MULTIPROCESSOR),
                number(CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_MULTIPROCESSOR),
                Math.max(
                        number(CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_BLOCK),
                        number(CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_BLOCK_OPTIN)),
                number(CU_DEVICE_ATTRIBUTE_RESERVED_SHARED_MEMORY_PER_BLOCK));
    }

    private String capability() {
        return number(CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR) + "."
                + number(CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR);
    }

    private String name() {
        byte[] name = new byte[256];
        check("cuDeviceGetName", JCudaDriver.cuDeviceGetName(name, name.length - 1, device));
        return MemorySegment.ofArray(name).getString(0).strip();
    }

    private int number(int attribute) {
        int[] value = {0};
        check("cuDeviceGetAttribute", JCudaDriver.cuDeviceGetAttribute(value, attribute, device));
        return value[0];
    }
}
