// The border between the library and JavaScript. www/features/my-code/java/runtime/ has the other side.
//
// In this library a `native` method is JavaScript's: a static one is the runtime's function of that name, and any other
// is a method of the JavaScript value itself. A method whose name starts with `$` keeps that name in the script. A
// program can use only what is public.
package java.lang;

/** A JavaScript string. Two of them are `==` if they have the same characters. */
final class Text {
    int length;
    native char charCodeAt(int index);
    native Text slice(int start, int end);
    native Text concat(Text other);
    native Text repeat(int count);
    native int indexOf(Text part, int from);
    native int lastIndexOf(Text part, int from);
    native boolean startsWith(Text part, int from);
    native boolean endsWith(Text part);
    native Text toLowerCase();
    native Text toUpperCase();
}

final class Host {
    /** Ends the run, because it has come to something that cannot be done exactly. */
    static native RuntimeException unsupported(String name);
    static native Object stackTrace();
    static native String className(Object object, boolean isSimple);
    static native boolean hasSameClass(Object one, Object other);
    static native int identityHash(Object object);

    static native String string(Text text);
    static native String literal(Text text);
    static native Text letter(char letter);
    static native Text fixedText(double number, int decimals);
    static native Text wholeText(long number, int radix);
    static native Text unsignedText(long number, int radix);
    static native double numberOf(Text text);
    static native long doubleBits(double number);
    static native int floatBits(float number);
    /** Whether a character has a Unicode property, such as `Lowercase`. */
    static native boolean hasProperty(char letter, String property);
    static native boolean matches(String text, String pattern);
    /** The start and the end of each match, in turn. */
    static native int[] matchesIn(String text, String pattern);

    /** An array that can grow. */
    static native <T> T[] newItems();
    static native <T> void push(T[] items, T item);
    static native <T> void insert(T[] items, int index, T item);
    static native <T> T extract(T[] items, int index);
    static native void truncate(Object[] items, int length);

    /** These take an array of any type. */
    static native int lengthOf(Object array);
    static native <A> A resized(A array, int from, int length);
    static native void copy(Object from, int start, Object to, int at, int count);
    static native void sortNumbers(Object array, int from, int to);

    /** These give what the record shows for an object. A long collection is shown by its size alone. */
    static native Object plain(int value);
    static native Object plain(long value);
    static native Object plain(double value);
    static native Object plain(boolean value);
    static native Object plainSet(int size, Supplier<Object[]> items);
    static native Object plainMap(int size, Supplier<Object[]> keysAndValues);

    static native void write(Text text);
    /** The next line of the input, with its line end if it has one, or null. */
    static native Text readLine();
    static native void closeInput();
    static native void closeOutput();
}

/** What the runtime calls. */
final class Bridge {
    static Object box(String type, double number, long whole) {
        switch (type) {
            case "boolean": return number != 0;
            case "char": return (char) number;
            case "byte": return (byte) number;
            case "short": return (short) number;
            case "int": return (int) number;
            case "long": return whole;
            case "float": return (float) number;
            default: return number;
        }
    }

    static Object collect(String name, Object[] items) {
        Collection<Object> collection = switch (name) {
            case "ArrayList" -> new ArrayList<>();
            case "LinkedList" -> new LinkedList<>();
            default -> new HashSet<>();
        };
        Collections.addAll(collection, items);
        return collection;
    }

    static Object mapOf(Object[] keys, Object[] values) {
        Map<Object, Object> map = new HashMap<>();
        for (int at = 0; at < keys.length; at++) map.put(keys[at], values[at]);
        return map;
    }

    static Object[] itemsOf(Object object) { return object instanceof Collection<?> items ? items.toArray() : null; }
    static String stringOf(Object object) { return object.toString(); }

    /** The exceptions that the language itself throws. */
    static Throwable exception(String kind, String message) {
        return switch (kind) {
            case "index" -> new ArrayIndexOutOfBoundsException(message);
            case "arithmetic" -> new ArithmeticException(message);
            case "size" -> new NegativeArraySizeException(message);
            case "argument" -> new IllegalArgumentException(message);
            case "cast" -> new ClassCastException(message).withPartialMessage();
            case "null" -> new NullPointerException().withPartialMessage();
            case "memory" -> new OutOfMemoryError("Java heap space");
            default -> new StackOverflowError();
        };
    }

    static Throwable fromInitialiser(Throwable thrown) {
        if (thrown instanceof Error) return thrown;
        Throwable error = new ExceptionInInitializerError(thrown);
        error.$trace = thrown.$trace;
        return error;
    }

    /** The text of an exception that the program did not catch. */
    static String describe(Throwable thrown) {
        thrown.isMessagePartial = false;
        return thrown instanceof ExceptionInInitializerError ? describe(thrown.getCause()) : thrown.toString();
    }
}
