// Follows prelude.cl before a user's own source, and adds what ordinary CUDA C takes for granted.

#ifdef cl_khr_fp64
#pragma OPENCL EXTENSION cl_khr_fp64 : enable
#endif

// CUDA's barrier orders the accesses to device memory as well, and a user's kernel may rely on that.
#undef __syncthreads
#define __syncthreads() barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE)
#define __constant__ __constant
#define __restrict restrict
#define assert(condition)

#define make_int2(a, b) ((int2) ((a), (b)))
#define make_float3(a, b, c) ((float3) ((a), (b), (c)))
#define make_double4(a, b, c, d) ((double4) ((a), (b), (c), (d)))

// OpenCL's own refuse an int beside an unsigned, and its abs is unsigned and takes no float.
#undef min
#undef max
#undef abs
#define min(a, b) ((a) < (b) ? (a) : (b))
#define max(a, b) ((a) > (b) ? (a) : (b))
#define abs(a) ((a) < 0 ? -(a) : (a))

#define sqrtf(x) sqrt((float) (x))
#define rsqrtf(x) rsqrt((float) (x))
#define cbrtf(x) cbrt((float) (x))
#define expf(x) exp((float) (x))
#define exp2f(x) exp2((float) (x))
#define expm1f(x) expm1((float) (x))
#define logf(x) log((float) (x))
#define log2f(x) log2((float) (x))
#define log10f(x) log10((float) (x))
#define log1pf(x) log1p((float) (x))
#define sinf(x) sin((float) (x))
#define cosf(x) cos((float) (x))
#define tanf(x) tan((float) (x))
#define asinf(x) asin((float) (x))
#define acosf(x) acos((float) (x))
#define atanf(x) atan((float) (x))
#define sinhf(x) sinh((float) (x))
#define coshf(x) cosh((float) (x))
#define tanhf(x) tanh((float) (x))
#define erff(x) erf((float) (x))
#define erfcf(x) erfc((float) (x))
#define fabsf(x) fabs((float) (x))
#define floorf(x) floor((float) (x))
#define ceilf(x) ceil((float) (x))
#define roundf(x) round((float) (x))
#define rintf(x) rint((float) (x))
#define truncf(x) trunc((float) (x))
#define powf(x, y) pow((float) (x), (float) (y))
#define atan2f(x, y) atan2((float) (x), (float) (y))
#define hypotf(x, y) hypot((float) (x), (float) (y))
#define fmodf(x, y) fmod((float) (x), (float) (y))
#define fminf(x, y) fmin((float) (x), (float) (y))
#define fmaxf(x, y) fmax((float) (x), (float) (y))
#define copysignf(x, y) copysign((float) (x), (float) (y))
#define fmaf(x, y, z) fma((float) (x), (float) (y), (float) (z))

#define __expf(x) native_exp((float) (x))
#define __logf(x) native_log((float) (x))
#define __sinf(x) native_sin((float) (x))
#define __cosf(x) native_cos((float) (x))
#define __powf(x, y) native_powr((float) (x), (float) (y))
#define __fdividef(x, y) native_divide((float) (x), (float) (y))
#define __popc(x) popcount((uint) (x))
#define __clz(x) clz((int) (x))
#define __float_as_int(x) as_int((float) (x))
#define __int_as_float(x) as_float((int) (x))

#define atomicSub atomic_sub
#define atomicMin atomic_min
#define atomicMax atomic_max
#define atomicAnd atomic_and
#define atomicOr atomic_or
#define atomicXor atomic_xor
#define atomicExch atomic_xchg
#define atomicCAS atomic_cmpxchg

// Overloading is Clang's, so only a source that adds atomically depends on it.
#ifdef RAFTER_OWN_ATOMICS
#define RAFTER_ADD(space, type, add) \
    static type __attribute__((overloadable)) atomicAdd(volatile space type *total, type value) { return add(total, value); }

#define RAFTER_RETRIED_ADD(space, type, bits, swap) \
    static type __attribute__((overloadable)) atomicAdd(volatile space type *total, type value) { \
        bits before, seen = 0; \
        do { \
            before = seen; \
            seen = swap((volatile space bits *) total, before, as_##bits(as_##type(before) + value)); \
        } while (seen != before); \
        return as_##type(before); \
    }

RAFTER_ADD(__global, int, atomic_add)
RAFTER_ADD(__local, int, atomic_add)
RAFTER_ADD(__global, uint, atomic_add)
RAFTER_ADD(__local, uint, atomic_add)
RAFTER_RETRIED_ADD(__global, float, uint, atomic_cmpxchg)
RAFTER_RETRIED_ADD(__local, float, uint, atomic_cmpxchg)

#ifdef cl_khr_int64_base_atomics
#pragma OPENCL EXTENSION cl_khr_int64_base_atomics : enable
RAFTER_ADD(__global, ulong, atom_add)
RAFTER_ADD(__local, ulong, atom_add)
#ifdef cl_khr_fp64
RAFTER_RETRIED_ADD(__global, double, ulong, atom_cmpxchg)
RAFTER_RETRIED_ADD(__local, double, ulong, atom_cmpxchg)
#endif
#endif
#endif
