// Strings and their builders.
package java.lang;

public interface CharSequence {
    int length();
    char charAt(int index);
    default boolean isEmpty() { return length() == 0; }
    default IntStream chars() { return IntStream.range(0, length()).map(at -> charAt(at)); }
}

public final class String implements CharSequence, Comparable<String>, Serializable {
    public static final Comparator<String> CASE_INSENSITIVE_ORDER = String::compareToIgnoreCase;
    Text text;

    public String() { this(""); }
    public String(String other) { text = other.text; }
    public String(StringBuilder other) { text = other.text(); }
    public String(StringBuffer other) { text = other.text(); }
    public String(char[] letters) { this(letters, 0, letters.length); }

    public String(char[] letters, int offset, int count) {
        if (offset < 0 || count < 0 || count > letters.length - offset) {
            throw new StringIndexOutOfBoundsException(
                    "offset " + offset + ", count " + count + ", length " + letters.length);
        }
        text = "".text;
        for (int at = offset; at < offset + count; at++) text = text.concat(Host.letter(letters[at]));
    }

    public static String valueOf(Object value) { return value == null ? "null" : value.toString(); }
    public static String valueOf(boolean value) { return Boolean.toString(value); }
    public static String valueOf(char value) { return "" + value; }
    public static String valueOf(int value) { return "" + value; }
    public static String valueOf(long value) { return "" + value; }
    public static String valueOf(float value) { return "" + value; }
    public static String valueOf(double value) { return "" + value; }
    public static String valueOf(char[] letters) { return new String(letters); }
    public static String valueOf(char[] letters, int offset, int count) { return new String(letters, offset, count); }
    public static String copyValueOf(char[] letters) { return new String(letters); }

    public static String join(CharSequence between, CharSequence... parts) {
        return join(between, Arrays.asList(parts));
    }

    public static String join(CharSequence between, Iterable<? extends CharSequence> parts) {
        StringJoiner joined = new StringJoiner(between);
        parts.forEach(joined::add);
        return joined.toString();
    }

    public static String format(String pattern, Object... values) {
        StringBuilder text = new StringBuilder();
        Format.write(pattern, values, piece -> text.append(piece));
        return text.toString();
    }

    /** The JDK makes no new object for a result that is unchanged or empty, and `==` shows that. */
    private String derived(Text result) { return result == text ? this : nonEmpty(result); }
    static String nonEmpty(Text text) { return text.length == 0 ? "" : Host.string(text); }

    public int length() { return text.length; }

    public char charAt(int index) {
        if (index < 0 || index >= text.length) {
            throw new StringIndexOutOfBoundsException("String index out of range: " + index);
        }
        return text.charCodeAt(index);
    }

    public String substring(int begin) { return substring(begin, text.length); }

    public String substring(int begin, int end) {
        if (begin < 0 || begin > end || end > text.length) {
            throw new StringIndexOutOfBoundsException("begin " + begin + ", end " + end + ", length " + text.length);
        }
        return derived(text.slice(begin, end));
    }

    public int indexOf(int letter) { return indexOf(letter, 0); }
    public int indexOf(int letter, int from) { return letter < 0 ? -1 : indexOf(Character.toString(letter), from); }
    public int indexOf(String part) { return indexOf(part, 0); }
    public int indexOf(String part, int from) { return text.indexOf(part.text, from); }
    public int lastIndexOf(int letter) { return lastIndexOf(letter, text.length); }

    public int lastIndexOf(int letter, int from) {
        return letter < 0 ? -1 : lastIndexOf(Character.toString(letter), from);
    }

    public int lastIndexOf(String part) { return lastIndexOf(part, text.length); }
    public int lastIndexOf(String part, int from) { return from < 0 ? -1 : text.lastIndexOf(part.text, from); }
    public boolean contains(CharSequence part) { return indexOf(part.toString()) >= 0; }
    public boolean startsWith(String part) { return startsWith(part, 0); }

    public boolean startsWith(String part, int at) {
        return at >= 0 && at <= text.length && text.startsWith(part.text, at);
    }

    public boolean endsWith(String part) { return text.endsWith(part.text); }
    public boolean matches(String pattern) { return Host.matches(this, pattern); }
    public boolean isBlank() { return strip().isEmpty(); }
    public String concat(String other) { return derived(text.concat(other.text)); }
    public String toLowerCase() { return derived(text.toLowerCase()); }
    public String toUpperCase() { return derived(text.toUpperCase()); }
    public String intern() { return Host.literal(text); }
    public String formatted(Object... values) { return format(this, values); }
    public String trim() { return trimmed(c -> c <= ' ', true, true); }
    public String strip() { return trimmed(Character::isWhitespace, true, true); }
    public String stripLeading() { return trimmed(Character::isWhitespace, true, false); }
    public String stripTrailing() { return trimmed(Character::isWhitespace, false, true); }

    private String trimmed(IntPredicate isSpace, boolean atStart, boolean atEnd) {
        int begin = 0, end = text.length;
        while (atStart && begin < end && isSpace.test(charAt(begin))) begin++;
        while (atEnd && begin < end && isSpace.test(charAt(end - 1))) end--;
        return substring(begin, end);
    }

    public String repeat(int count) {
        if (count < 0) throw new IllegalArgumentException("count is negative: " + count);
        return derived(text.repeat(count));
    }

    public String replace(char old, char letter) { return replace("" + old, "" + letter); }

    public String replace(CharSequence old, CharSequence part) {
        Text sought = old.toString().text, result = "".text;
        if (sought.length == 0) return replaced(Host.matchesIn(this, ""), Integer.MAX_VALUE, part.toString());
        int from = 0;
        for (int at; (at = text.indexOf(sought, from)) >= 0; from = at + sought.length) {
            result = result.concat(text.slice(from, at)).concat(part.toString().text);
        }
        return derived(result.concat(text.slice(from, text.length)));
    }

    public String replaceAll(String pattern, String part) { return replaceMatches(pattern, Integer.MAX_VALUE, part); }
    public String replaceFirst(String pattern, String part) { return replaceMatches(pattern, 1, part); }

    private String replaceMatches(String pattern, int most, String part) {
        if (part.contains("$") || part.contains("\\")) throw Host.unsupported("replaceAll(…, \"" + part + "\")");
        return replaced(Host.matchesIn(this, pattern), most, part);
    }

    private String replaced(int[] matches, int most, String part) {
        Text result = "".text;
        int from = 0;
        for (int at = 0; at < matches.length && at / 2 < most; from = matches[at + 1], at += 2) {
            result = result.concat(text.slice(from, matches[at])).concat(part.text);
        }
        return derived(result.concat(text.slice(from, text.length)));
    }

    public String[] split(String pattern) { return split(pattern, 0); }

    public String[] split(String pattern, int limit) {
        int[] matches = Host.matchesIn(this, pattern);
        List<String> parts = new ArrayList<>();
        int from = 0;
        for (int at = 0; at < matches.length && parts.size() + 1 != limit; at += 2) {
            if (matches[at + 1] > 0) parts.add(substring(from, matches[at]));
            from = matches[at + 1];
        }
        parts.add(substring(from));
        while (limit == 0 && from > 0 && !parts.isEmpty() && parts.getLast().isEmpty()) parts.removeLast();
        return parts.toArray(new String[0]);
    }

    public char[] toCharArray() {
        char[] letters = new char[text.length];
        for (int at = 0; at < letters.length; at++) letters[at] = text.charCodeAt(at);
        return letters;
    }

    public int compareTo(String other) {
        for (int at = 0; at < text.length && at < other.text.length; at++) {
            if (charAt(at) != other.charAt(at)) return charAt(at) - other.charAt(at);
        }
        return text.length - other.text.length;
    }

    private String folded() {
        char[] letters = toCharArray();
        for (int at = 0; at < letters.length; at++) {
            letters[at] = Character.toLowerCase(Character.toUpperCase(letters[at]));
        }
        return new String(letters);
    }

    public int compareToIgnoreCase(String other) { return folded().compareTo(other.folded()); }
    public boolean equalsIgnoreCase(String other) { return other != null && compareToIgnoreCase(other) == 0; }
    public boolean contentEquals(CharSequence other) { return equals(other.toString()); }
    public boolean equals(Object other) { return other instanceof String string && string.text == text; }

    public int hashCode() {
        int hash = 0;
        for (int at = 0; at < text.length; at++) hash = 31 * hash + text.charCodeAt(at);
        return hash;
    }

    public String toString() { return this; }
    Object $shown() { return text; }
}

/** What `StringBuilder` and `StringBuffer` have in common. `B` is the one that extends it. */
abstract class Builder<B> implements CharSequence {
    /**
     * JavaScript copies a whole string in order to cut it. So the text is kept in two parts, and the usual changes, which
     * are near the end, cut only a `tail` of at most this length.
     */
    private static final int TAIL = 512;
    private Text head = "".text, tail, whole;

    Builder(int capacity) {
        this("");
        if (capacity < 0) throw new NegativeArraySizeException("" + capacity);
    }

    Builder(CharSequence start) { tail = start.toString().text; }

    Text text() { return whole != null ? whole : (whole = head.concat(tail)); }

    private B withTail(Text changed) {
        whole = null;
        tail = changed;
        if (changed.length > TAIL) {
            head = head.concat(changed.slice(0, changed.length - TAIL / 2));
            tail = changed.slice(changed.length - TAIL / 2, changed.length);
        }
        return (B) this;
    }

    private int checked(int index) {
        if (index >= 0 && index < length()) return index;
        throw new StringIndexOutOfBoundsException("index " + index + ", length " + length());
    }

    private void checkRange(int start, int end) {
        if (start >= 0 && start <= end && end <= length()) return;
        throw new StringIndexOutOfBoundsException("start " + start + ", end " + end + ", length " + length());
    }

    public B append(Object value) { return withTail(tail.concat(("" + value).text)); }
    public B append(String value) { return append((Object) value); }
    public B append(char value) { return withTail(tail.concat(Host.letter(value))); }
    public B append(int value) { return append("" + value); }
    public B append(long value) { return append("" + value); }
    public B append(float value) { return append("" + value); }
    public B append(double value) { return append("" + value); }
    public B append(boolean value) { return append("" + value); }
    public B append(char[] letters) { return append(new String(letters)); }
    public B append(char[] letters, int offset, int count) { return append(new String(letters, offset, count)); }

    public B append(CharSequence value, int start, int end) {
        if (start >= 0 && start <= end && end <= value.length()) return append(value.toString().substring(start, end));
        throw new IndexOutOfBoundsException("start " + start + ", end " + end + ", length " + value.length());
    }

    public B insert(int at, Object value) {
        if (at < 0 || at > length()) {
            throw new StringIndexOutOfBoundsException("offset " + at + ", length " + length());
        }
        return replace(at, at, "" + value);
    }

    public B insert(int at, char[] letters) { return insert(at, new String(letters)); }
    public B delete(int start, int end) { return replace(start, end, ""); }
    public B deleteCharAt(int index) { return delete(checked(index), index + 1); }
    public void setCharAt(int index, char letter) { replace(checked(index), index + 1, "" + letter); }

    public B replace(int start, int end, String part) {
        checkRange(start, Math.min(end, length()));
        if (start < head.length) {
            tail = text();
            head = "".text;
        }
        Text before = tail.slice(0, start - head.length), after = tail.slice(end - head.length, tail.length);
        return withTail(before.concat(part.text).concat(after));
    }

    public void setLength(int length) {
        if (length < 0) throw new StringIndexOutOfBoundsException("String index out of range: " + length);
        if (length <= length()) delete(length, length());
        else append("\0".repeat(length - length()));
    }

    public B reverse() {
        Text reversed = "".text;
        for (int end = length(), start; end > 0; end = start) {
            boolean isPair = end > 1 && charAt(end - 1) >> 10 == 0x37 && charAt(end - 2) >> 10 == 0x36;
            start = end - (isPair ? 2 : 1);
            reversed = reversed.concat(text().slice(start, end));
        }
        return replace(0, length(), Host.string(reversed));
    }

    public int length() { return head.length + tail.length; }

    public char charAt(int at) {
        return checked(at) < head.length ? head.charCodeAt(at) : tail.charCodeAt(at - head.length);
    }

    public int indexOf(String part) { return toString().indexOf(part); }
    public int indexOf(String part, int from) { return toString().indexOf(part, from); }
    public int lastIndexOf(String part) { return toString().lastIndexOf(part); }
    public String substring(int start) { return substring(start, length()); }

    public String substring(int start, int end) {
        checkRange(start, end);
        return String.nonEmpty(text().slice(start, end));
    }

    public String toString() { return String.nonEmpty(text()); }
    Object $shown() { return text(); }
}

public final class StringBuilder extends Builder<StringBuilder> implements Comparable<StringBuilder> {
    public StringBuilder() { super(""); }
    public StringBuilder(int capacity) { super(capacity); }
    public StringBuilder(CharSequence start) { super(start); }
    public int compareTo(StringBuilder other) { return toString().compareTo(other.toString()); }
}

public final class StringBuffer extends Builder<StringBuffer> implements Comparable<StringBuffer> {
    public StringBuffer() { super(""); }
    public StringBuffer(int capacity) { super(capacity); }
    public StringBuffer(CharSequence start) { super(start); }
    public int compareTo(StringBuffer other) { return toString().compareTo(other.toString()); }
}

package java.util;

public final class StringJoiner {
    private final String between, prefix, suffix;
    private String parts;

    public StringJoiner(CharSequence between) { this(between, "", ""); }

    public StringJoiner(CharSequence between, CharSequence prefix, CharSequence suffix) {
        this.between = between.toString();
        this.prefix = prefix.toString();
        this.suffix = suffix.toString();
    }

    public StringJoiner add(CharSequence part) {
        parts = parts == null ? "" + part : parts + between + part;
        return this;
    }

    public int length() { return toString().length(); }
    public String toString() { return prefix + (parts == null ? "" : parts) + suffix; }
}

public class StringTokenizer {
    private final String source, delimiters;
    private int position;

    public StringTokenizer(String source) { this(source, " \t\n\r\f"); }

    public StringTokenizer(String source, String delimiters) {
        this.source = source.toString();
        this.delimiters = delimiters;
    }

    private int skip(int at, boolean isDelimiter) {
        while (at < source.length() && delimiters.indexOf(source.charAt(at)) >= 0 == isDelimiter) at++;
        return at;
    }

    public boolean hasMoreTokens() { return skip(position, true) < source.length(); }
    public boolean hasMoreElements() { return hasMoreTokens(); }

    public String nextToken() {
        if (!hasMoreTokens()) throw new NoSuchElementException();
        int start = skip(position, true);
        return source.substring(start, position = skip(start, false));
    }

    public int countTokens() {
        int count = 0;
        for (int at = skip(position, true); at < source.length(); at = skip(skip(at, false), true)) count++;
        return count;
    }
}
