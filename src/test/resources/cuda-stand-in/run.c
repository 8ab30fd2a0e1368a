// Runs a kernel one block at a time, and each thread until it has to wait for others.
// Every access is checked for its bounds and its alignment, and memory that nobody has written reads as NaN.
#include "stand-in.h"
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum State { RUNNING, AT_BARRIER, AT_SHUFFLE, DONE };
typedef struct { enum State state; int next; uint64_t *registers; char *local; } Thread;
typedef struct { const Kernel *kernel; char *shared; size_t sharedBytes; uint64_t *arguments, executed; } Block;

#define OPERAND(i) (r[in->operands[i].reg] + in->operands[i].constant)
#define RESULT(i) r[in->operands[i].reg]

// A register may hold anything above its type's bits.
static inline uint64_t widen(uint64_t bits, Type type) {
    int spare = 64 - type.bits;
    return type.kind == 's' ? (uint64_t) ((int64_t) (bits << spare) >> spare) : bits << spare >> spare;
}

typedef union { uint64_t bits; double f64; float f32; } Number;

static inline double real(uint64_t bits, Type type) {
    return type.bits == 64 ? (Number) {bits}.f64 : (Number) {bits}.f32;
}

static inline uint64_t rounded(double value, Type type) {
    return type.bits == 64 ? (Number) {.f64 = value}.bits : (uint32_t) (Number) {.f32 = value}.bits;
}

static inline bool less(uint64_t a, uint64_t b, Type type) {
    return type.kind == 's' ? (int64_t) a < (int64_t) b : a < b;
}

static uint64_t convert(uint64_t bits, Type to, Type from, bool nearest) {
    if (to.kind != 'f' && from.kind != 'f') return widen(bits, from);
    double value = from.kind == 'f' ? real(bits, from) : from.kind == 's' ? (double) (int64_t) widen(bits, from) : widen(bits, from);
    // Between floats of one width, a conversion rounds to a whole number.
    if (nearest || (to.kind == from.kind && to.bits == from.bits)) value = nearest ? rint(value) : trunc(value);
    return to.kind == 'f' ? rounded(value, to) : (uint64_t) (int64_t) value;
}

static inline uint64_t floating(const Instruction *in, const uint64_t *r) {
    Type type = in->type;
    double a = real(OPERAND(1), type), b = real(OPERAND(2), type), c = real(OPERAND(3), type);
    switch (in->operation) {
        case OP_add: return rounded(a + b, type);
        case OP_sub: return rounded(a - b, type);
        case OP_mul: return rounded(a * b, type);
        case OP_div: return rounded(a / b, type);
        case OP_fma: return rounded(type.bits == 64 ? fma(a, b, c) : fmaf(a, b, c), type);
        case OP_neg: return rounded(-a, type);
        case OP_abs: return rounded(fabs(a), type);
        case OP_sqrt: return rounded(sqrt(a), type);
        case OP_rsqrt: return rounded(1 / sqrt(a), type);
        case OP_lg2: return rounded(log2(a), type);
        case OP_ex2: return rounded(exp2(a), type);
        // The approximation of a double has only its upper word.
        case OP_rcp: return rounded(1 / a, type) & (in->approximate && type.bits == 64 ? ~0ULL << 32 : ~0ULL);
        case OP_min: return rounded(fmin(a, b), type);
        case OP_max: return rounded(fmax(a, b), type);
        case OP_setp: return !!(in->outcomes & (a < b ? LESS : a == b ? EQUAL : a > b ? GREATER : UNORDERED));
        default: exit(refuse(LAUNCH_FAILED, "run.c does not know: %s", in->text));
    }
}

static inline uint64_t integer(const Instruction *in, const uint64_t *r) {
    Type type = in->type;
    uint64_t a = widen(OPERAND(1), type), b = widen(OPERAND(2), type);
    uint32_t shift = OPERAND(2);
    bool sign = type.kind == 's';
    switch (in->operation) {
        case OP_add: return a + b;
        case OP_sub: return a - b;
        case OP_mul:
            return !in->high ? a * b : (sign ? (unsigned __int128) ((__int128) (int64_t) a * (int64_t) b) : (unsigned __int128) a * b) >> type.bits;
        case OP_mad: return a * b + OPERAND(3);
        case OP_div: return !b ? -1ULL : sign ? (uint64_t) ((int64_t) a / (int64_t) b) : a / b;
        case OP_rem: return !b ? -1ULL : sign ? (uint64_t) ((int64_t) a % (int64_t) b) : a % b;
        case OP_neg: return -a;
        case OP_min: return less(a, b, type) ? a : b;
        case OP_max: return less(a, b, type) ? b : a;
        case OP_and: return a & b;
        case OP_or: return a | b;
        case OP_xor: return a ^ b;
        case OP_not: return ~a;
        case OP_shl: return shift > 63 ? 0 : a << shift;
        case OP_shr: return sign ? (uint64_t) ((int64_t) a >> (shift > 63 ? 63 : shift)) : shift > 63 ? 0 : a >> shift;
        case OP_brev: {
            uint64_t reversed = 0;
            for (int bit = 0; bit < type.bits; bit++) reversed = reversed << 1 | (a >> bit & 1);
            return reversed;
        }
        case OP_bfe: return widen(a >> shift, (Type) {type.kind, (uint8_t) OPERAND(3)});
        case OP_bfi: {
            uint64_t field = ((1ULL << (uint8_t) OPERAND(4)) - 1) << (uint8_t) OPERAND(3);
            return (b & ~field) | (a << (uint8_t) OPERAND(3) & field);
        }
        case OP_setp: return !!(in->outcomes & (less(a, b, type) ? LESS : a == b ? EQUAL : GREATER));
        default: exit(refuse(LAUNCH_FAILED, "run.c does not know: %s", in->text));
    }
}

static enum Status access(const Instruction *in, Block *block, Thread *thread) {
    uint64_t *r = thread->registers;
    uint64_t address = in->operation == OP_st ? OPERAND(0) : OPERAND(in->lanes);
    size_t each = in->type.bits / 8, bytes = each * in->lanes;
    size_t room = in->space == SHARED ? block->sharedBytes : (size_t) (in->space == LOCAL ? block->kernel->localBytes : 8 * block->kernel->parameters);
    char *base = in->space == SHARED ? block->shared : in->space == LOCAL ? thread->local : (char *) block->arguments;
    bool global = in->space == GLOBAL || in->space == GENERIC;
    bool in_table = address - (uint64_t) block->kernel->table <= sizeof block->kernel->table - bytes;
    if (global ? !in_table && !in_device_memory(address, bytes) : address > room || address + bytes > room) {
        return refuse(ILLEGAL_ADDRESS, "%s is out of bounds in %s", in->text, block->kernel->name);
    }
    if (address & (bytes - 1)) return refuse(MISALIGNED_ADDRESS, "%s is not aligned in %s", in->text, block->kernel->name);
    note_access(in, (r[TID] + r[NTID] * r[TID + 1]) % 32, address);
    char *at = global ? (char *) address : base + address;
    for (int lane = 0; lane < in->lanes; lane++, at += each) {
        uint64_t old = 0, value = OPERAND(lane + 1);
        memcpy(&old, at, each);
        if (in->operation == OP_atom) {
            value = in->type.kind == 'f' ? rounded(real(old, in->type) + real(OPERAND(2), in->type), in->type) : old + OPERAND(2);
        }
        if (in->operation != OP_ld) memcpy(at, &value, each);
        if (in->operation != OP_st) RESULT(lane) = widen(old, in->type);
    }
    return SUCCESS;
}

static enum Status advance(Block *block, Thread *thread) {
    uint64_t *r = thread->registers;
    while (thread->state == RUNNING) {
        const Instruction *in = &block->kernel->code[thread->next++];
        block->executed++;
        if ((r[in->guard] & 1) == in->negated) continue;
        switch (in->operation) {
            case OP_mov: case OP_cvta: RESULT(0) = OPERAND(1); break;
            case OP_cvt: RESULT(0) = convert(OPERAND(1), in->type, in->from, in->nearest); break;
            case OP_selp: RESULT(0) = OPERAND(3) & 1 ? OPERAND(1) : OPERAND(2); break;
            case OP_pack: RESULT(0) = (uint32_t) OPERAND(1) | OPERAND(2) << 32; break;
            case OP_unpack: RESULT(0) = OPERAND(2); RESULT(1) = OPERAND(2) >> 32; break;
            case OP_bra: thread->next = OPERAND(0); break;
            case OP_bar: thread->state = AT_BARRIER; break;
            case OP_shfl: thread->state = AT_SHUFFLE; break;
            case OP_ret: thread->state = DONE; break;
            case OP_ld: case OP_st: case OP_atom: {
                enum Status status = access(in, block, thread);
                if (status) return status;
                break;
            }
            default: RESULT(0) = in->type.kind == 'f' ? floating(in, r) : integer(in, r);
        }
    }
    return SUCCESS;
}

// Only shfl.sync.down over a whole warp: result|valid, value, offset, last lane, members.
static enum Status shuffle(const Kernel *kernel, Thread *warp, int lanes) {
    for (int lane = 0; lane < 32; lane++) {
        if (lanes < 32 || warp[lane].state != AT_SHUFFLE || warp[lane].next != warp->next) {
            return refuse(LAUNCH_FAILED, "only part of a warp reached a shuffle in %s", kernel->name);
        }
    }
    const Instruction *in = &kernel->code[warp->next - 1];
    // A lane reads only later ones, which are still as they were.
    for (int lane = 0; lane < 32; lane++) {
        uint64_t *r = warp[lane].registers;
        uint32_t source = lane + (OPERAND(3) & 31);
        bool valid = source <= (OPERAND(4) & 31);
        RESULT(0) = warp[valid ? (int) source : lane].registers[in->operands[2].reg] + in->operands[2].constant;
        RESULT(1) = valid;
        warp[lane].state = RUNNING;
    }
    return SUCCESS;
}

static enum Status run_warp(Block *block, Thread *warp, int lanes) {
    for (;;) {
        bool shuffling = false;
        for (int lane = 0; lane < lanes; lane++) {
            enum Status status = advance(block, &warp[lane]);
            if (status) return status;
            shuffling |= warp[lane].state == AT_SHUFFLE;
        }
        settle_warp();
        enum Status status = shuffling ? shuffle(block->kernel, warp, lanes) : SUCCESS;
        if (status || !shuffling) return status;
    }
}

static enum Status run_block(Block *block, Thread *threads, int count) {
    for (;;) {
        for (int first = 0; first < count; first += 32) {
            enum Status status = run_warp(block, threads + first, count - first < 32 ? count - first : 32);
            if (status) return status;
        }
        for (int i = 0; i < count; i++) {
            if (threads[i].state != threads->state || (threads->state == AT_BARRIER && threads[i].next != threads->next)) {
                return refuse(LAUNCH_FAILED, "only part of a block reached a barrier in %s", block->kernel->name);
            }
        }
        if (threads->state == DONE) return SUCCESS;
        for (int i = 0; i < count; i++) threads[i].state = RUNNING;
    }
}

enum Status run(const Kernel *kernel, Dim grid, Dim size, unsigned dynamicBytes, uint64_t *arguments, uint64_t *executed) {
    int count = size.x * size.y * size.z;
    size_t sharedBytes = dynamicBytes ? kernel->dynamicStart + dynamicBytes : (size_t) kernel->sharedBytes;
    Block block = {kernel, malloc(sharedBytes + 1), sharedBytes, arguments, 0};
    Thread threads[count];
    uint64_t *registers = calloc((size_t) count * kernel->registers, sizeof *registers);
    char *local = calloc(count, kernel->localBytes + 1);
    enum Status status = SUCCESS;
    for (uint64_t b = 0; !status && b < (uint64_t) grid.x * grid.y * grid.z; b++) {
        memset(block.shared, 0xFF, sharedBytes);
        for (int t = 0; t < count; t++) {
            threads[t] = (Thread) {RUNNING, 0, registers + (size_t) t * kernel->registers, local + t * kernel->localBytes};
            uint64_t special[FIRST_FREE] = {
                0, t % size.x, t / size.x % size.y, t / size.x / size.y, size.x, size.y, size.z,
                b % grid.x, b / grid.x % grid.y, b / grid.x / grid.y, grid.x, grid.y, grid.z};
            memcpy(threads[t].registers, special, sizeof special);
        }
        status = run_block(&block, threads, count);
    }
    report_launch();
    *executed = block.executed;
    free(local);
    free(registers);
    free(block.shared);
    return status;
}
