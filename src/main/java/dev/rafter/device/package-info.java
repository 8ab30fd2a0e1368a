/** CUDA and OpenCL behind one small interface, and compiled C. Only the worker loads it. */
@NullMarked
package dev.rafter.device;

import org.jspecify.annotations.NullMarked;
