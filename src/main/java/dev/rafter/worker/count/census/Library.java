package dev.rafter.worker.count.census;

import java.util.Optional;
import java.util.regex.Pattern;

/** What is known of the JDK's methods, by names such as {@code Math.sqrt}. */
final class Library {
    private static final String BOXES = "(Double|Float|Long|Integer|Short|Byte|Character|Boolean|Number)";

    static final Pattern BOX = Pattern.compile(BOXES + "\\.valueOf");
    static final Pattern UNBOX = Pattern.compile(BOXES + "\\.[a-z]+Value");

    /** Functions of numbers alone. */
    static final Pattern MATHEMATICS = Pattern.compile(
            "(Strict)?Math\\.(?!random).*|" + BOXES + "\\.(?!parse|decode|valueOf|[a-z]+Value|to\\w*String|get).*");

    static final Pattern UPPER_HALF = Pattern.compile("(Strict)?Math\\.(unsignedM|m)ultiplyHigh");

    static final Pattern COMPARISON = Pattern.compile("(Long|Integer|Short|Byte)\\.compare(Unsigned)?");

    static final Pattern RANDOM =
            Pattern.compile("(Strict)?Math\\.random|(\\w*Random|RandomGenerator.*)\\.next(?!Bytes).*");

    /** Their results say how much there is, and are not data. */
    static final Pattern SIZES = Pattern.compile(".*\\.(size|length|byteSize|loopBound|availableProcessors|ordinal"
            + "|hasNext|isEmpty|equals|contains\\w*|getParallelism)|Setup\\.integer|Integer\\.(parseInt|getInteger)");

    /** Their whole numbers say where, and not what. */
    static final Pattern POSITIONS = Pattern.compile(".*Vector\\.((from|into).*|lane)|Vector(Species|Mask)\\..*"
            + "|System\\.arraycopy|Arrays\\.(copyOf.*|stream|sort)|MemorySegment\\.(get.*|asSlice|copy)|Team\\.split"
            + "|\\w+Stream\\.range.*|(?!\\w*Map)\\w+\\.(get|charAt|substring|subList)");

    /** These take a position, then a value. */
    static final Pattern STORES =
            Pattern.compile("MemorySegment\\.set.*|\\w*List\\.set|Atomic\\w+Array\\..*|Arrays\\.fill");

    static final Pattern COPIES =
            Pattern.compile("Arrays\\.copyOf.*|\\[.*\\.clone|MemorySegment\\.toArray|String\\.toCharArray");

    /** Threads take the next piece of work from these. */
    static final Pattern TICKETS =
            Pattern.compile("Atomic(Integer|Long)\\.(getAnd(Inc|Dec|Add).*|(inc|dec|add).*AndGet)");

    static final Pattern QUEUES = Pattern.compile("(\\w*(Blocking|Concurrent)\\w*(Queue|Deque)|Queue)\\.(poll|take).*");

    /** The operations that make a stream run. */
    static final Pattern TERMINALS = Pattern.compile("(Int|Long|Double)?Stream\\.(forEach.*|reduce|collect|sum|min|max"
            + "|count|average|summaryStatistics|toArray|toList|\\w+Match|find\\w+)");

    /** Either the traffic pass counts what they do, or it is next to nothing. */
    private static final Pattern ACCOUNTED = Pattern.compile(String.join(
            "|",
            MATHEMATICS.pattern(),
            RANDOM.pattern(),
            BOX.pattern(),
            UNBOX.pattern(),
            "System\\.(arraycopy|nanoTime|currentTimeMillis)|Arrays\\.(fill|copyOf.*|asList)|\\[.*\\.clone",
            "MemorySegment\\.(get|set|[gs]etAtIndex|copy|copyFrom|fill|asSlice|byteSize|ofArray)|ValueLayout.*",
            "Atomic\\w+\\..*|(Team|Setup|Runtime|Enum|Class|TimeUnit|Duration|Optional\\w*)\\..*",
            "List\\.of|Arena\\.(of\\w+|global|close)|Objects\\.(require|check).*|Object\\.(getClass|wait|notify.*)|\\w*Random\\.(current|setSeed|split)",
            "(Thread.*|Executors|\\w*Executor(Service)?|ForkJoin\\w+|Recursive\\w+|\\w*Future|CountDownLatch)\\..*",
            "(CyclicBarrier|Phaser|Semaphore|\\w*Lock|LockSupport|Condition)\\..*",
            ".*\\.(size|length|isEmpty|iterator|hasNext|parallelStream|stream)(?<!Arrays\\.stream)",
            // The work of a stream is named once, where it is run. A range only counts.
            "(Int|Long)Stream\\.forEach.*|(Int|Long|Double|Base)?Stream\\.(range.*|parallel|sequential|unordered|boxed"
                    + "|map\\w*|flatMap\\w*|filter|limit|skip|peek|as\\w+)|(Collectors|Comparator)\\.(?!compare$).*"));

    private static final Pattern COSTLY_OBJECTS = Pattern.compile("(\\w*(Exception|Error)|Big\\w+|String)\\.<init>");

    private Library() {}

    /** Whether it returns at once, and neither waits for another thread nor keeps any state. */
    static boolean pure(Call call) {
        return call.inVectorApi() || call.is(MATHEMATICS) || call.is(BOX) || call.is(UNBOX);
    }

    /** The name of a call whose work is in no count. */
    static Optional<String> uncounted(Call call) {
        if (call.name().equals("<init>")) {
            return call.is(COSTLY_OBJECTS) ? Optional.of("new " + call.type()) : Optional.empty();
        }
        // A lambda of the kernel's own is counted where it is.
        boolean seen =
                call.library().isEmpty() || !call.targets().isEmpty() || call.inVectorApi() || call.is(ACCOUNTED);
        return seen ? Optional.empty() : Optional.of(call.type() + "." + call.name());
    }
}
