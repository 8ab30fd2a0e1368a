package dev.rafter.model.json;

import com.google.gson.JsonParseException;

/** A field that is absent, or holds the wrong sort of value. */
public final class BadField extends JsonParseException {
    private static final long serialVersionUID = 1;

    private final String path;
    private final boolean missing;

    BadField(String path, boolean missing) {
        super(path + (missing ? " is missing" : " is malformed"));
        this.path = path;
        this.missing = missing;
    }

    /** Such as {@code runs[2].seconds}. */
    public String path() {
        return path;
    }

    public boolean missing() {
        return missing;
    }

    BadField within(String outer) {
        return new BadField(outer + "." + path, missing);
    }
}
