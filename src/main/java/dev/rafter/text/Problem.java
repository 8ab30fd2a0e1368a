package dev.rafter.text;

/** Something that went wrong, already worded for the user. It is shown without a stack trace. */
public final class Problem extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final boolean badInput;

    private final int line;

    private Problem(boolean badInput, String message, int line) {
        super(message);
        this.line = line;
        this.badInput = badInput;
    }

    /** The request or its file is at fault: exit status 2. */
    public static Problem badInput(String key, Object... arguments) {
        return new Problem(true, Messages.get(key, arguments), 0);
    }

    /** The request was sound, but the work failed: exit status 1. */
    public static Problem failed(String key, Object... arguments) {
        return new Problem(false, Messages.get(key, arguments), 0);
    }

    /** The same problem, at a line of the user's source. Zero stands for none. */
    public Problem at(int sourceLine) {
        return new Problem(badInput, getMessage(), sourceLine);
    }

    /** The line of the user's source that is at fault, or zero. */
    public int line() {
        return line;
    }

    public boolean isBadInput() {
        return badInput;
    }

    @Override
    public String getMessage() {
        return String.valueOf(super.getMessage());
    }
}
