package dev.rafter.text;

/** Something that went wrong, already worded for the user. It is shown without a stack trace. */
public final class Problem extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final boolean badInput;

    private Problem(boolean badInput, String message) {
        super(message);
        this.badInput = badInput;
    }

    /** The request or its file is at fault: exit status 2. */
    public static Problem badInput(String key, Object... arguments) {
        return new Problem(true, Messages.get(key, arguments));
    }

    /** The request was sound, but the work failed: exit status 1. */
    public static Problem failed(String key, Object... arguments) {
        return new Problem(false, Messages.get(key, arguments));
    }

    public boolean isBadInput() {
        return badInput;
    }

    @Override
    public String getMessage() {
        return String.valueOf(super.getMessage());
    }
}
