package dev.rafter.ui.annotate;

/** Something that has been taken hold of, by the pointer or by the arrow keys. */
interface Drag {
    /** In pixels from where it was taken. */
    Move by(double right, double down);
}
