// Stands in for NVIDIA's management library: one card, at the CUDA stand-in's place on the bus, that draws a steady
// 123 W and is limited to 250 W. With STAND_IN_NO_COUNTER it has no energy counter, as cards before Volta.
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { SUCCESS = 0, UNINITIALIZED = 1, INVALID_ARGUMENT = 2, NOT_SUPPORTED = 3, NOT_FOUND = 6 };

static int started, card;

int nvmlInit_v2(void) {
    started = 1;
    return SUCCESS;
}

int nvmlDeviceGetHandleByPciBusId_v2(const char *id, void **handle) {
    unsigned domain, bus, device;
    if (!started) return UNINITIALIZED;
    if (sscanf(id, "%x:%x:%x.", &domain, &bus, &device) != 3) return INVALID_ARGUMENT;
    if (domain != 0 || bus != 0x3b || device != 0) return NOT_FOUND;
    *handle = &card;
    return SUCCESS;
}

int nvmlDeviceGetTotalEnergyConsumption(void *handle, unsigned long long *millijoules) {
    struct timespec now;
    if (handle != &card) return INVALID_ARGUMENT;
    if (getenv("STAND_IN_NO_COUNTER")) return NOT_SUPPORTED;
    clock_gettime(CLOCK_MONOTONIC, &now);
    // More than 32 bits hold, as after a day of work.
    *millijoules = (1ULL << 34) + 123000ULL * now.tv_sec + 123ULL * now.tv_nsec / 1000000;
    return SUCCESS;
}

int nvmlDeviceGetEnforcedPowerLimit(void *handle, unsigned *milliwatts) {
    if (handle != &card) return INVALID_ARGUMENT;
    *milliwatts = 250000;
    return SUCCESS;
}
