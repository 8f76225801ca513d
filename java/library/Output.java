// Printing. A writer keeps its text until it is flushed, because a program that forgets to flush prints nothing.
package java.io;

/** The methods that `PrintStream` and `PrintWriter` share. `P` is the one that implements it. */
interface Printer<P> {
    void $print(String text, boolean isLine);

    default void print(Object value) { $print("" + value, false); }
    default void print(String value) { print((Object) value); }
    default void print(char[] letters) { print(new String(letters)); }
    default void println() { println(""); }
    default void println(Object value) { $print(value + "\n", true); }
    default void println(String value) { println((Object) value); }
    default void println(char[] letters) { println(new String(letters)); }
    default P format(String pattern, Object... values) { return printf(pattern, values); }

    default P printf(String pattern, Object... values) {
        Format.write(pattern, values, piece -> $print(piece, true));
        return (P) this;
    }
}

public abstract class OutputStream implements Closeable {
    abstract void emit(String text);
    public void flush() throws IOException {}
}

public class PrintStream extends OutputStream implements Printer<PrintStream> {
    /** The error stream is not shown. */
    private final boolean isShown;

    PrintStream(boolean isShown) { this.isShown = isShown; }

    void emit(String text) { if (isShown) Host.write(text.text); }
    public void $print(String text, boolean isLine) { emit(text); }
    public void flush() {}
    public void close() { if (isShown) Host.closeOutput(); }
}

public abstract class Writer implements Closeable {
    private static final int BUFFER = 8192;
    private final Writer next;
    private String kept = "";

    Writer(Writer next) { this.next = next; }

    void pass(String text) { next.keep(text); }

    void keep(String text) {
        kept += text;
        int full = (kept.length() - 1) / BUFFER * BUFFER;
        if (full > 0) pass(kept.substring(0, full));
        if (full > 0) kept = kept.substring(full);
    }

    void empty() {
        pass(kept);
        kept = "";
        if (next != null) next.empty();
    }

    void shut() {
        empty();
        if (next != null) next.shut();
    }

    public void write(String text) throws IOException { keep(text.toString()); }
    public void write(int letter) throws IOException { keep("" + (char) letter); }
    public void write(char[] letters) throws IOException { keep(new String(letters)); }
    public void flush() throws IOException { empty(); }
    public void close() throws IOException { shut(); }
    public Writer append(char letter) throws IOException { return append("" + letter); }

    public Writer append(CharSequence text) throws IOException {
        keep("" + text);
        return this;
    }
}

public class OutputStreamWriter extends Writer {
    private final PrintStream stream;

    public OutputStreamWriter(OutputStream stream) {
        super(null);
        this.stream = (PrintStream) stream;
    }

    void pass(String text) { stream.emit(text); }

    void shut() {
        empty();
        stream.close();
    }
}

public class BufferedWriter extends Writer {
    public BufferedWriter(Writer next) { super(next); }
    public void newLine() throws IOException { keep("\n"); }
}

public class PrintWriter extends Writer implements Printer<PrintWriter> {
    private final boolean flushesLines;

    public PrintWriter(OutputStream stream) { this(stream, false); }
    public PrintWriter(Writer next) { this(next, false); }

    public PrintWriter(OutputStream stream, boolean flushesLines) {
        this(new BufferedWriter(new OutputStreamWriter(stream)), flushesLines);
    }

    public PrintWriter(Writer next, boolean flushesLines) {
        super(next);
        this.flushesLines = flushesLines;
    }

    void keep(String text) { pass(text); }
    public void write(String text) { keep(text.toString()); }
    public void write(int letter) { keep("" + (char) letter); }
    public void write(char[] letters) { print(letters); }
    public void flush() { empty(); }
    public void close() { shut(); }
    public PrintWriter append(char letter) { return append("" + letter); }
    public PrintWriter append(CharSequence text) { return printf("%s", text); }

    public void $print(String text, boolean isLine) {
        keep(text);
        if (isLine && flushesLines) empty();
    }
}
