package dev.rafter.ui.runs;

/** The columns of the table, from the left. */
enum Column {
    NUMBER,
    NAME,
    TIME,
    SPEED_UP,
    RATE,
    LIMIT,
    SHARE,
    ANSWER
}
