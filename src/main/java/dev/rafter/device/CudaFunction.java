package dev.rafter.device;

import static dev.rafter.device.CudaErrors.check;
import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_LONG;
import static jcuda.driver.CUfunction_attribute.CU_FUNC_ATTRIBUTE_LOCAL_SIZE_BYTES;
import static jcuda.driver.CUfunction_attribute.CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES;
import static jcuda.driver.CUfunction_attribute.CU_FUNC_ATTRIBUTE_MAX_THREADS_PER_BLOCK;
import static jcuda.driver.CUfunction_attribute.CU_FUNC_ATTRIBUTE_NUM_REGS;
import static jcuda.driver.CUfunction_attribute.CU_FUNC_ATTRIBUTE_SHARED_SIZE_BYTES;

import dev.rafter.device.GpuDevice.Needs;
import dev.rafter.model.Gpu;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.Arrays;
import java.util.List;
import jcuda.driver.CUfunction;
import jcuda.driver.CUmodule;
import jcuda.driver.JCudaDriver;

/** A kernel that the driver has compiled for a CUDA device. */
final class CudaFunction implements GpuDevice.Function {
    private final CUfunction handle = new CUfunction();
    private final Gpu gpu;
    private final String name;
    private final List<String> parameters;
    private final Needs compiled;
    private final MemorySegment values;
    private final MemorySegment addresses;
    private int allowedDynamicBytes;

    CudaFunction(Gpu gpu, CUmodule module, String name, List<String> parameters) {
        this.gpu = gpu;
        this.name = name;
        this.parameters = parameters;
        check("cuModuleGetFunction", JCudaDriver.cuModuleGetFunction(handle, module, name));
        compiled = new Needs(
                number(CU_FUNC_ATTRIBUTE_MAX_THREADS_PER_BLOCK),
                number(CU_FUNC_ATTRIBUTE_SHARED_SIZE_BYTES),
                number(CU_FUNC_ATTRIBUTE_NUM_REGS),
                (long) number(CU_FUNC_ATTRIBUTE_LOCAL_SIZE_BYTES));
        allowedDynamicBytes = number(CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES);
        values = Arena.ofAuto().allocate(JAVA_LONG, parameters.size());
        addresses = Arena.ofAuto().allocate(ADDRESS, parameters.size() + 1L);
        for (int i = 0; i < parameters.size(); i++) {
            addresses.setAtIndex(ADDRESS, i, slot(i));
        }
    }

    @Override
    public Needs needs(int dynamicSharedBytes) {
        return new Needs(
                compiled.mostThreadsPerBlock(),
                compiled.sharedBytes() + dynamicSharedBytes,
                compiled.registers(),
                compiled.localBytes());
    }

    @Override
    public void launch(Extent grid, Extent block, int dynamicSharedBytes, Object... arguments) {
        Limits.checkLaunch(gpu, needs(dynamicSharedBytes), grid, block);
        setArguments(arguments);
        // A block may have more than 48 KiB only if its kernel has asked.
        if (dynamicSharedBytes > allowedDynamicBytes) {
            check(
                    "cuFuncSetAttribute",
                    JCudaDriver.cuFuncSetAttribute(
                            handle, CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES, dynamicSharedBytes));
            allowedDynamicBytes = dynamicSharedBytes;
        }
        check(
                "cuLaunchKernel",
                JCudaDriver.cuLaunchKernel(
                        handle,
                        grid.x(),
                        grid.y(),
                        1,
                        block.x(),
                        block.y(),
                        1,
                        dynamicSharedBytes,
                        null,
                        CudaBuffer.pointer(addresses),
                        null));
    }

    /** The driver checks nothing: it reads as many bytes as the kernel expects. */
    private void setArguments(Object[] arguments) {
        boolean fit = arguments.length == parameters.size();
        for (int i = 0; fit && i < arguments.length; i++) {
            fit = Ptx.fits(arguments[i], parameters.get(i));
            Arguments.put(
                    arguments[i] instanceof CudaBuffer buffer ? (Object) buffer.address() : arguments[i], slot(i));
        }
        if (!fit) {
            throw new IllegalArgumentException(name + " takes " + parameters + ", not "
                    + Arrays.stream(arguments).map(Ptx::type).toList());
        }
    }

    private MemorySegment slot(int parameter) {
        return values.asSlice((long) parameter * Long.BYTES, Long.BYTES);
    }

    private int number(int attribute) {
        int[] value = {0};
        check("cuFuncGetAttribute", JCudaDriver.cuFuncGetAttribute(value, attribute, handle));
        return value[0];
    }
}
