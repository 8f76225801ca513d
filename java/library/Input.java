// Reading the Input box. It is read a line at a time, as from a keyboard, so a program may have several readers.
package java.io;

public interface Closeable extends AutoCloseable { void close() throws IOException; }
public interface Serializable {}

public class InputStream implements Closeable {
    InputStream() {}

    public void close() throws IOException { Host.closeInput(); }
}

public class BufferedInputStream extends InputStream {
    public BufferedInputStream(InputStream source) {}
}

public abstract class Reader implements Closeable {
    public void close() throws IOException { Host.closeInput(); }
}

public class InputStreamReader extends Reader {
    public InputStreamReader(InputStream source) {}
}

public class BufferedReader extends Reader {
    private final Unread unread = new Unread(null);

    public BufferedReader(Reader source) {}
    public BufferedReader(Reader source, int size) {}

    public String readLine() throws IOException { return unread.line(); }
    public int read() throws IOException { return unread.has(0) ? unread.take(1).charAt(0) : -1; }
}

/** The text that a reader has got and not yet handed over. */
final class Unread {
    private Text text;
    private final boolean isFromInput;
    /** Whether a part of the current line has been taken. */
    boolean isInLine;

    /** Without a `source`, it reads the Input box. */
    Unread(String source) {
        isFromInput = source == null;
        text = isFromInput ? "".text : source.text;
    }

    /** Whether there is a character so far ahead. It reads another line if it has to. */
    boolean has(int ahead) {
        Text line = ahead < text.length || !isFromInput ? null : Host.readLine();
        if (line != null) text = text.concat(line);
        return ahead < text.length;
    }

    /** The position of the first character from `at` on that does not pass a test. */
    int skip(int at, IntPredicate test) {
        while (has(at) && test.test(text.charCodeAt(at))) at++;
        return at;
    }

    String part(int start, int end) { return String.nonEmpty(text.slice(start, end)); }

    String take(int count) {
        String taken = part(0, count);
        text = text.slice(count, text.length);
        isInLine |= count > 0;
        return taken;
    }

    String line() {
        if (!has(0)) return null;
        String line = take(skip(0, c -> c != '\n'));
        take(1);
        isInLine = false;
        return line;
    }
}

package java.util;

public final class Scanner implements Iterator<String>, Closeable {
    private static final String WHOLE = "[-+]?(\\d+|[1-9]\\d{0,2}(,\\d{3})+)";
    private Unread unread;
    private final boolean isFromInput;

    public Scanner(InputStream source) { this(null, true); }
    public Scanner(Reader source) { this(null, true); }
    public Scanner(String source) { this(source.toString(), false); }

    private Scanner(String source, boolean isFromInput) {
        unread = new Unread(source);
        this.isFromInput = isFromInput;
    }

    private Unread open() {
        if (unread == null) throw new IllegalStateException("Scanner closed");
        return unread;
    }

    private int tokenStart() { return open().skip(0, Character::isWhitespace); }
    private int tokenEnd() { return open().skip(tokenStart(), c -> !Character.isWhitespace(c)); }

    private String token() {
        if (!hasNext()) throw new NoSuchElementException();
        return unread.part(tokenStart(), tokenEnd());
    }

    /** Reads the next token, which must match `pattern`. A token that does not match stays unread. */
    private <T> T read(String pattern, Function<String, T> parse, boolean isTaken) {
        String token = token();
        if (isTaken) unread.take(tokenStart());
        if (token.matches(".*[０-９].*")) throw Host.unsupported("Scanner(\"" + token + "\")");
        if (!token.matches(pattern)) throw new InputMismatchException();
        try {
            T value = parse.apply(token.replace(",", ""));
            if (isTaken) next();
            return value;
        } catch (NumberFormatException tooLarge) {
            throw new InputMismatchException(tooLarge.getMessage());
        }
    }

    private boolean succeeds(Runnable reading) {
        try {
            reading.run();
            return true;
        } catch (NoSuchElementException absent) {
            return false;
        }
    }

    private double readDouble(boolean isTaken) {
        String decimal = "(" + WHOLE + "(\\.\\d*)?|[-+]?\\.\\d+)([eE][-+]?\\d+)?";
        return read(decimal + "|[-+]?(NaN|Infinity)", Double::valueOf, isTaken);
    }

    public boolean hasNext() { return open().has(tokenStart()); }
    public boolean hasNextLine() { return open().has(0); }
    public boolean hasNextInt() { return succeeds(() -> read(WHOLE, Integer::parseInt, false)); }
    public boolean hasNextLong() { return succeeds(() -> read(WHOLE, Long::parseLong, false)); }
    public boolean hasNextDouble() { return succeeds(() -> readDouble(false)); }
    public int nextInt() { return read(WHOLE, Integer::parseInt, true); }
    public long nextLong() { return read(WHOLE, Long::parseLong, true); }
    public double nextDouble() { return readDouble(true); }
    public float nextFloat() { return (float) readDouble(true); }
    public boolean nextBoolean() { return read("[tT][rR][uU][eE]|[fF][aA][lL][sS][eE]", Boolean::parseBoolean, true); }

    public String next() {
        String token = token();
        unread.take(tokenEnd());
        return token;
    }

    public String nextLine() {
        if (hasNextLine()) return unread.line();
        // A keyboard ends every line, so `nextLine` after `nextInt` works even if the Input box has no last line end.
        if (!isFromInput || !unread.isInLine) throw new NoSuchElementException("No line found");
        unread.isInLine = false;
        return "";
    }

    public void close() {
        if (isFromInput) Host.closeInput();
        unread = null;
    }
}
