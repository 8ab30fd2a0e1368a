// NVRTC 12.9, as far as Rafter calls it. It compiles nothing: its machine code is the PTX in the file STAND_IN_PTX,
// which the driver's stand-in can run. Its PTX is the same in an ISA that the driver refuses.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { SUCCESS, INVALID_OPTION = 5, INTERNAL_ERROR = 11 };

static char text[1 << 16];

int nvrtcVersion(int *major, int *minor) { *major = 12; *minor = 9; return SUCCESS; }
int nvrtcGetNumSupportedArchs(int *count) { *count = 2; return SUCCESS; }
int nvrtcGetSupportedArchs(int *all) { all[0] = 86; all[1] = 90; return SUCCESS; }
int nvrtcDestroyProgram(void **program) { *program = NULL; return SUCCESS; }

int nvrtcCreateProgram(void **program, const char *source, const char *name, int headers, void *texts, void *names) {
    FILE *file = fopen(getenv("STAND_IN_PTX"), "r");
    if (!file || !fread(text, 1, sizeof text - 1, file)) return INTERNAL_ERROR;
    fclose(file);
    *program = text;
    return SUCCESS;
}

int nvrtcCompileProgram(void *program, int count, const char **options) {
    return strcmp(options[count - 1], "--gpu-architecture=sm_86") ? INVALID_OPTION : SUCCESS;
}

int nvrtcGetProgramLogSize(void *program, size_t *size) { *size = 1; return SUCCESS; }
int nvrtcGetProgramLog(void *program, char *log) { *log = 0; return SUCCESS; }
int nvrtcGetCUBINSize(void *program, size_t *size) { *size = strlen(text) + 1; return SUCCESS; }
int nvrtcGetCUBIN(void *program, char *cubin) { strcpy(cubin, text); return SUCCESS; }
int nvrtcGetPTXSize(void *program, size_t *size) { return nvrtcGetCUBINSize(program, size); }

int nvrtcGetPTX(void *program, char *ptx) {
    memcpy(strstr(strcpy(ptx, text), ".version 8.0"), ".version 8.8", 12);
    return SUCCESS;
}
