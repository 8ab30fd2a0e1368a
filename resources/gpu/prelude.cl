// Lets an OpenCL 1.2 compiler read CUDA C. REAL_BYTES is 4 or 8. A portable source may use:
//
//   - real, real2 and real4, with make_real2 and make_real4. A vector has .x, .y, .z and .w, and no arithmetic.
//   - extern "C" __global__ functions, __device__ functions, __restrict__, __launch_bounds__ and #pragma unroll
//   - threadIdx, blockIdx, blockDim and gridDim
//   - __shared__ arrays and one `extern __shared__ T name[];`, in a kernel's outermost braces, and __syncthreads()
//   - pointers, which point into device memory unless they are written `SHARED real *`
//   - fma, min, max, fabs, rsqrt, __ldg, __brev, and atomicAdd in device memory: on a real, or on an int in a source that has no real
//   - size_t, but not as a kernel's parameter
//
// It may not use C++, warp functions such as shuffles, or the names half, local, global, private, constant and kernel.
// It writes `(real) 0.25` for a constant, since a device may have no double.
// A source with the line `// precision: fp64` is built only in that, and may write double, double2 and make_double2.
// What a macro cannot do is done by dev.rafter.device.OpenClSource.

// Sources tell CUDA from OpenCL by this, and Clang defines it for any code that is bound for an NVIDIA card.
#undef __CUDA_ARCH__

#if REAL_BYTES == 8
#pragma OPENCL EXTENSION cl_khr_fp64 : enable
typedef double real;
typedef double2 real2;
typedef double4 real4;
#else
typedef float real;
typedef float2 real2;
typedef float4 real4;
#endif

#define make_real2(a, b) ((real2) ((a), (b)))
#define make_real4(a, b, c, d) ((real4) ((a), (b), (c), (d)))
#define make_double2(a, b) ((double2) ((a), (b)))
#define make_float2(a, b) ((float2) ((a), (b)))
#define make_float4(a, b, c, d) ((float4) ((a), (b), (c), (d)))
#define make_int4(a, b, c, d) ((int4) ((a), (b), (c), (d)))
#define make_uint4(a, b, c, d) ((uint4) ((a), (b), (c), (d)))

#define __global__ __kernel
#define __device__ static
#define __forceinline__ inline
#define __shared__ __local
#define __restrict__ restrict
#define __align__(bytes) __attribute__((aligned(bytes)))
#define SHARED __local

#define RAFTER_XYZ(query) ((uint3) ((uint) query(0), (uint) query(1), (uint) query(2)))
#define threadIdx RAFTER_XYZ(get_local_id)
#define blockIdx RAFTER_XYZ(get_group_id)
#define blockDim RAFTER_XYZ(get_local_size)
#define gridDim RAFTER_XYZ(get_num_groups)

// Unlike CUDA's, it orders only the accesses to shared memory: a fence on device memory would cost every kernel time.
#define __syncthreads() barrier(CLK_LOCAL_MEM_FENCE)
#define __ldg(pointer) (*(pointer))

// OpenCL 1.2 cannot reverse bits, so neighbours are swapped, then pairs, nibbles and bytes.
static inline uint __brev(uint bits) {
    bits = bitselect(bits << 1, bits >> 1, 0x55555555u);
    bits = bitselect(bits << 2, bits >> 2, 0x33333333u);
    bits = bitselect(bits << 4, bits >> 4, 0x0F0F0F0Fu);
    return rotate(bitselect(bits << 8, bits >> 8, 0x00FF00FFu), 16u);
}

// OpenCL 1.2 has atomics for integers only, so the sum is retried until no other thread has come between.
#ifdef RAFTER_USES_ATOMICS
#if REAL_BYTES == 8
#pragma OPENCL EXTENSION cl_khr_int64_base_atomics : enable
typedef ulong rafter_bits;
#define rafter_swap atom_cmpxchg
#else
typedef uint rafter_bits;
#define rafter_swap atomic_cmpxchg
#endif

static real atomicAdd(volatile __global real *total, real value) {
    union { real number; rafter_bits bits; } before, after;
    rafter_bits seen = 0;
    do {
        before.bits = seen;
        after.number = before.number + value;
        seen = rafter_swap((volatile __global rafter_bits *) total, before.bits, after.bits);
    } while (seen != before.bits);
    return before.number;
}
#endif
