// Reads one kernel out of PTX that has one statement on a line. Whatever it does not know, it refuses.
#define _GNU_SOURCE
#include "stand-in.h"
#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// A label, a variable, a parameter, or a family of registers such as %r<12>.
typedef struct { char name[160]; Operand value; } Symbol;

static Symbol symbols[4096];
static int known;

static void define(const char *name, int reg, uint64_t constant) {
    snprintf(symbols[known].name, sizeof symbols->name, "%s", name);
    symbols[known++].value = (Operand) {reg, constant};
}

static bool find(const char *name, size_t length, Operand *value) {
    for (int i = 0; i < known; i++) {
        if (!strncmp(symbols[i].name, name, length) && !symbols[i].name[length]) {
            *value = symbols[i].value;
            return true;
        }
    }
    return false;
}

static bool operand(const char *word, Operand *value) {
    if (isdigit(*word) || *word == '-') {
        bool floating = word[0] == '0' && (word[1] == 'f' || word[1] == 'd');
        *value = (Operand) {ZERO, floating ? strtoull(word + 2, NULL, 16) : strtoull(word, NULL, 0)};
        return true;
    }
    size_t length = strcspn(word, "+"), family = strcspn(word, "0123456789+");
    if (!find(word, length, value)) {
        if (*word != '%' || !find(word, family, value)) return false;
        value->reg += atoi(word + family);
    }
    if (word[length]) value->constant += strtoll(word + length + 1, NULL, 0);
    return true;
}

static int among(const char *word, const char *const *words) {
    for (int i = 0; words[i]; i++) {
        if (!strcmp(word, words[i])) return i;
    }
    return -1;
}

#define AS_STRING(name) #name,
#define AMONG(word, ...) among(word, (const char *[]) {__VA_ARGS__ NULL})

static bool modifier(const char *word, Instruction *in) {
    int space = AMONG(word, "global", "shared", "local", "param",);
    // In the order of the sets of outcomes that they stand for.
    int comparison = AMONG(word, "lt", "eq", "le", "gt", "ne", "ge", "num", "nan", "ltu", "equ", "leu", "gtu", "neu", "geu",);
    if (!strcmp(word, "pred")) in->type = (Type) {'b', 1};
    else if (strchr("busf", *word) && isdigit(word[1])) *(in->type.kind ? &in->from : &in->type) = (Type) {*word, atoi(word + 1)};
    else if (*word == 'v' && isdigit(word[1])) in->lanes = atoi(word + 1);
    else if (space >= 0) in->space = space + 1;
    else if (comparison >= 0) in->outcomes = comparison + 1;
    else if (!strcmp(word, "wide")) in->wide = true;
    else if (!strcmp(word, "rni")) in->nearest = true;
    else if (!strcmp(word, "approx")) in->approximate = true;
    else if (!strcmp(word, "hi") && in->operation == OP_mul) in->high = true;
    else if (!strcmp(word, "lo")) return in->operation != OP_setp;
    else return AMONG(word, "rn", "rzi", "to", "uni", "sync", "nc", "cg", "down", "add", "ftz",) >= 0;
    return true;
}

static bool instruction(const char *line, Instruction *in) {
    static const char separators[] = " ,;[]{}|";
    char *rest, *parts, *word = strtok_r(strdupa(line), separators, &rest);
    *in = (Instruction) {.lanes = 1, .text = line, .negated = true};
    if (*word == '@') {
        Operand guard;
        in->negated = word[1] == '!';
        if (!operand(word + 1 + in->negated, &guard)) return false;
        in->guard = guard.reg;
        word = strtok_r(NULL, separators, &rest);
    }
    int operation = AMONG(strtok_r(word, ".", &parts), OPERATIONS(AS_STRING));
    if (operation < 0) return false;
    in->operation = operation;
    while ((word = strtok_r(NULL, ".", &parts))) {
        if (!modifier(word, in)) return false;
    }
    while ((word = strtok_r(NULL, separators, &rest))) {
        if (in->count == 6 || !operand(word, &in->operands[in->count++])) return false;
    }
    if (operation == OP_mov && in->count == 3) in->operation = strstr(line, ", {") ? OP_pack : OP_unpack;
    return operation != OP_shfl || in->count == 6;
}

static int place(int *used, int alignment, int bytes) {
    int start = (*used + alignment - 1) / alignment * alignment;
    *used = start + bytes;
    return start;
}

static void declare(const char *line, Kernel *kernel) {
    char name[160];
    int size, alignment, count = 1, y, z;
    if (sscanf(line, ".param .%*c%d %159[^,]", &size, name) == 2) {
        define(name, ZERO, 8 * kernel->parameters);
        kernel->parameterBytes[kernel->parameters++] = size / 8;
    } else if (sscanf(line, ".reg %*s %159[^<;]<%d", name, &count) >= 1) {
        define(name, place(&kernel->registers, 1, count), 0);
    } else if (sscanf(line, ".shared .align %d .b8 %159[^[][%d", &alignment, name, &size) == 3) {
        define(name, ZERO, place(&kernel->sharedBytes, alignment, size));
    } else if (sscanf(line, ".local .align %d .b8 %159[^[][%d", &alignment, name, &size) == 3) {
        define(name, ZERO, place(&kernel->localBytes, alignment, size));
    } else if (sscanf(line, ".maxntid %d, %d, %d", &size, &y, &z) == 3) {
        kernel->mostThreads = size * y * z;
    }
}

static void define_special_registers(void) {
    const char *names[] = {"tid", "ntid", "ctaid", "nctaid"};
    for (int i = 0; i < 12; i++) {
        char name[16];
        snprintf(name, sizeof name, "%%%s.%c", names[i / 3], "xyz"[i % 3]);
        define(name, TID + i, 0);
    }
}

// A module may have one, such as the coefficients of the sine.
static void define_table(const char *ptx, Kernel *kernel) {
    char name[160], *at = strstr(ptx, "\n.global ");
    size_t bytes;
    if (!at || sscanf(at, " .global .align %*d .b8 %159[^[][%zu", name, &bytes) != 2 || bytes > sizeof kernel->table) return;
    at = strchr(at, '{');
    for (size_t i = 0; i < bytes && *at != '}'; i++) ((char *) kernel->table)[i] = strtol(at + 1, &at, 10);
    define(name, ZERO, (uint64_t) kernel->table);
}

enum Status parse(const char *ptx, const char *name, Kernel *kernel) {
    char text[160];
    snprintf(text, sizeof text, ".entry %s(\n", name);
    const char *entry = strstr(ptx, text);
    if (!entry) return refuse(NOT_FOUND, "there is no kernel %s", name);
    char *body = strdup(entry + strlen(text)), *rest;
    char **lines = calloc(strlen(body), sizeof *lines);
    *kernel = (Kernel) {.registers = FIRST_FREE, .mostThreads = 1024};
    snprintf(kernel->name, sizeof kernel->name, "%s", name);
    known = 0;
    define_special_registers();

    for (char *line = strtok_r(body, "\n", &rest); line && !strstr(line, ".entry"); line = strtok_r(NULL, "\n", &rest)) {
        if (*line == '.') declare(line, kernel);
        else if (*line == '$') define(strtok(line, ":"), ZERO, kernel->length);
        else if (!strchr("{})", *line)) lines[kernel->length++] = line;
    }
    kernel->dynamicStart = (kernel->sharedBytes + 15) / 16 * 16;
    kernel->mostDynamicBytes = (48 << 10) - kernel->sharedBytes;
    for (const char *at = ptx; (at = strstr(at, ".extern .shared")); at++) {
        if (sscanf(at, ".extern .shared .align %*d .b8 %159[^[]", text) == 1) define(text, ZERO, kernel->dynamicStart);
    }
    define_table(ptx, kernel);
    if (kernel->mostDynamicBytes < 0) return refuse(INVALID_PTX, "%s has over 48 KiB of static shared memory", name);

    kernel->code = calloc(kernel->length, sizeof *kernel->code);
    for (int i = 0; i < kernel->length; i++) {
        if (!instruction(lines[i], &kernel->code[i])) return refuse(INVALID_PTX, "parse.c does not know: %s", lines[i]);
    }
    free(lines);
    return SUCCESS;
}
