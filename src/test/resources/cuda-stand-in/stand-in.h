// A stand-in for NVIDIA's driver, for tests only. It is stricter than the real one, and interprets the PTX it is given.
#pragma once
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum Status {
    SUCCESS = 0, INVALID_VALUE = 1, OUT_OF_MEMORY = 2, NOT_INITIALIZED = 3, NO_DEVICE = 100, INVALID_DEVICE = 101,
    INVALID_CONTEXT = 201, INVALID_PTX = 218, INVALID_HANDLE = 400, NOT_FOUND = 500, NOT_READY = 600,
    ILLEGAL_ADDRESS = 700, MISALIGNED_ADDRESS = 716, LAUNCH_FAILED = 719
};

#define OPERATIONS(X) \
    X(mov) X(cvta) X(cvt) X(add) X(sub) X(mul) X(mad) X(fma) X(div) X(rem) X(neg) X(min) X(max) X(and) X(or) X(xor) \
    X(not) X(shl) X(shr) X(bfe) X(bfi) X(setp) X(selp) X(ld) X(st) X(atom) X(shfl) X(bar) X(bra) X(ret) \
    X(abs) X(sqrt) X(rsqrt) X(rcp) X(lg2) X(ex2) X(brev)
#define AS_ENUM(name) OP_##name,
enum Operation { OPERATIONS(AS_ENUM) OP_pack, OP_unpack };

enum Space { GENERIC, GLOBAL, SHARED, LOCAL, PARAM };
enum Outcome { LESS = 1, EQUAL = 2, GREATER = 4, UNORDERED = 8 };

// A thread's first registers. ZERO stays zero, so every operand is a register plus a constant.
enum Register { ZERO, TID, NTID = TID + 3, CTAID = NTID + 3, NCTAID = CTAID + 3, FIRST_FREE = NCTAID + 3 };

typedef struct { int reg; uint64_t constant; } Operand;
typedef struct { char kind; int bits; } Type; // kind is b, u, s or f

typedef struct {
    enum Operation operation;
    enum Space space;
    Type type, from;
    int lanes, outcomes; // the width of a vector access; the outcomes for which setp is true
    bool wide, high, nearest, approximate;
    int guard;
    bool negated;
    Operand operands[6];
    int count;
    const char *text;
} Instruction;

typedef struct {
    char name[64];
    int parameters, parameterBytes[16];
    int registers, sharedBytes, dynamicStart, localBytes, mostThreads, mostDynamicBytes;
    uint64_t table[32]; // the constants of a library function
    Instruction *code;
    int length;
} Kernel;

typedef struct { unsigned x, y, z; } Dim;

// Says why on standard error, and returns the status.
enum Status refuse(enum Status status, const char *format, ...);
bool in_device_memory(uint64_t address, size_t bytes);

enum Status parse(const char *ptx, const char *name, Kernel *kernel);
enum Status run(const Kernel *kernel, Dim grid, Dim block, unsigned dynamicBytes, uint64_t *arguments, uint64_t *executed);

void note_access(const Instruction *in, int lane, uint64_t address);
void settle_warp(void);
void report_launch(void);
