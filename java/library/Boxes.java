// The boxed types. `valueOf` gives the same object each time for a small value, as `==` shows.
package java.lang;

public abstract class Number implements Serializable {
    public abstract long longValue();
    public double doubleValue() { return longValue(); }
    public int intValue() { return (int) longValue(); }
    public float floatValue() { return (float) doubleValue(); }
    public short shortValue() { return (short) intValue(); }
    public byte byteValue() { return (byte) intValue(); }
}

/** What the boxes of `byte`, `short` and `int` have in common. */
abstract class Whole extends Number {
    final int value;

    Whole(int value) { this.value = value; }

    public int intValue() { return value; }
    public long longValue() { return value; }
    public int hashCode() { return value; }
    public String toString() { return "" + value; }
    Object $shown() { return Host.plain(value); }
}

public final class Byte extends Whole implements Comparable<Byte> {
    public static final byte MIN_VALUE = -128, MAX_VALUE = 127;
    private static final Byte[] ALL = new Byte[256];

    Byte(byte value) { super(value); }

    public static Byte valueOf(byte n) { return ALL[n + 128] != null ? ALL[n + 128] : (ALL[n + 128] = new Byte(n)); }
    public boolean equals(Object other) { return other instanceof Byte box && box.value == value; }
    public int compareTo(Byte other) { return value - other.value; }
}

public final class Short extends Whole implements Comparable<Short> {
    public static final short MIN_VALUE = -32768, MAX_VALUE = 32767;
    private static final Short[] SMALL = new Short[256];

    Short(short value) { super(value); }

    public static Short valueOf(short n) {
        if (n != (byte) n) return new Short(n);
        return SMALL[n + 128] != null ? SMALL[n + 128] : (SMALL[n + 128] = new Short(n));
    }

    public boolean equals(Object other) { return other instanceof Short box && box.value == value; }
    public int compareTo(Short other) { return value - other.value; }
}

public final class Integer extends Whole implements Comparable<Integer> {
    public static final int MIN_VALUE = 0x80000000, MAX_VALUE = 0x7fffffff, SIZE = 32;
    private static final Integer[] SMALL = new Integer[256];

    public Integer(int value) { super(value); }

    public static Integer valueOf(int n) {
        if (n != (byte) n) return new Integer(n);
        return SMALL[n + 128] != null ? SMALL[n + 128] : (SMALL[n + 128] = new Integer(n));
    }

    public static Integer valueOf(String text) { return parseInt(text); }
    public static Integer valueOf(String text, int radix) { return parseInt(text, radix); }
    public static int parseInt(String text) { return parseInt(text, 10); }

    public static int parseInt(String text, int radix) {
        long number = Long.parseLong(text, radix);
        if (number != (int) number) throw Long.notANumber(text, radix);
        return (int) number;
    }

    public static String toString(int n) { return "" + n; }
    public static String toString(int n, int radix) { return Long.toString(n, radix); }
    public static String toBinaryString(int n) { return Long.toString(n & 0xffffffffL, 2); }
    public static String toOctalString(int n) { return Long.toString(n & 0xffffffffL, 8); }
    public static String toHexString(int n) { return Long.toString(n & 0xffffffffL, 16); }
    public static int compare(int a, int b) { return a < b ? -1 : a == b ? 0 : 1; }
    public static int signum(int n) { return compare(n, 0); }
    public static int hashCode(int n) { return n; }
    public static int sum(int a, int b) { return a + b; }
    public static int max(int a, int b) { return Math.max(a, b); }
    public static int min(int a, int b) { return Math.min(a, b); }
    public static native int numberOfLeadingZeros(int n);
    public static int numberOfTrailingZeros(int n) { return n == 0 ? 32 : 31 - numberOfLeadingZeros(n & -n); }
    public static int lowestOneBit(int n) { return n & -n; }
    public static int highestOneBit(int n) { return n == 0 ? 0 : MIN_VALUE >>> numberOfLeadingZeros(n); }

    public static int bitCount(int n) {
        int count = 0;
        for (; n != 0; n &= n - 1) count++;
        return count;
    }

    public boolean equals(Object other) { return other instanceof Integer box && box.value == value; }
    public int compareTo(Integer other) { return compare(value, other.value); }
}

public final class Long extends Number implements Comparable<Long> {
    public static final long MIN_VALUE = 0x8000000000000000L, MAX_VALUE = 0x7fffffffffffffffL;
    public static final int SIZE = 64;
    private static final Long[] SMALL = new Long[256];
    private final long value;

    public Long(long value) { this.value = value; }

    public static Long valueOf(long n) {
        if (n != (byte) n) return new Long(n);
        int at = (int) n + 128;
        return SMALL[at] != null ? SMALL[at] : (SMALL[at] = new Long(n));
    }

    public static Long valueOf(String text) { return parseLong(text); }
    public static long parseLong(String text) { return parseLong(text, 10); }

    public static long parseLong(String text, int radix) {
        if (text == null) throw new NumberFormatException("Cannot parse null string").withPartialMessage();
        boolean isNegative = text.startsWith("-");
        int start = isNegative || text.startsWith("+") ? 1 : 0;
        if (start == text.length()) throw notANumber(text, radix);
        // The sum is kept negative, because the least long has no positive counterpart.
        long sum = 0;
        for (int at = start; at < text.length(); at++) {
            int digit = Character.digit(text.charAt(at), radix);
            if (digit < 0 || sum < (MIN_VALUE + digit) / radix) throw notANumber(text, radix);
            sum = sum * radix - digit;
        }
        if (!isNegative && sum == MIN_VALUE) throw notANumber(text, radix);
        return isNegative ? sum : -sum;
    }

    static NumberFormatException notANumber(String text, int radix) {
        String base = radix == 10 ? "" : " under radix " + radix;
        return new NumberFormatException("For input string: \"" + text + "\"" + base);
    }

    public static String toString(long n) { return "" + n; }
    public static String toString(long n, int radix) {
        return Host.string(Host.wholeText(n, radix < 2 || radix > 36 ? 10 : radix));
    }
    public static String toBinaryString(long n) { return Host.string(Host.unsignedText(n, 2)); }
    public static String toHexString(long n) { return Host.string(Host.unsignedText(n, 16)); }
    public static int compare(long a, long b) { return a < b ? -1 : a == b ? 0 : 1; }
    public static int signum(long n) { return compare(n, 0); }
    public static int hashCode(long n) { return (int) (n ^ n >>> 32); }
    public static long sum(long a, long b) { return a + b; }
    public static long max(long a, long b) { return Math.max(a, b); }
    public static long min(long a, long b) { return Math.min(a, b); }
    public static long lowestOneBit(long n) { return n & -n; }
    public static int bitCount(long n) { return Integer.bitCount((int) n) + Integer.bitCount((int) (n >>> 32)); }

    public static int numberOfTrailingZeros(long n) {
        int low = Integer.numberOfTrailingZeros((int) n);
        return low < 32 ? low : 32 + Integer.numberOfTrailingZeros((int) (n >>> 32));
    }

    public static int numberOfLeadingZeros(long n) {
        int high = Integer.numberOfLeadingZeros((int) (n >>> 32));
        return high < 32 ? high : 32 + Integer.numberOfLeadingZeros((int) n);
    }

    public long longValue() { return value; }
    public float floatValue() { return value; }
    public boolean equals(Object other) { return other instanceof Long box && box.value == value; }
    public int hashCode() { return hashCode(value); }
    public int compareTo(Long other) { return compare(value, other.value); }
    public String toString() { return "" + value; }
    Object $shown() { return Host.plain(value); }
}

/** What the boxes of `float` and `double` have in common. */
abstract class Floating extends Number {
    final double value;

    Floating(double value) { this.value = value; }

    public double doubleValue() { return value; }
    public int intValue() { return (int) value; }
    public long longValue() { return (long) value; }
    public boolean isNaN() { return value != value; }
    Object $shown() { return Host.plain(value); }
}

public final class Float extends Floating implements Comparable<Float> {
    public static final float MAX_VALUE = 3.4028235e38f, MIN_VALUE = 1.4e-45f;

    Float(float value) { super(value); }

    public static Float valueOf(float n) { return new Float(n); }
    public static float parseFloat(String text) { return (float) Double.parseDouble(text); }
    public static int compare(float a, float b) { return Double.compare(a, b); }
    public boolean equals(Object other) { return other instanceof Float box && compareTo(box) == 0; }
    public int hashCode() { return Host.floatBits((float) value); }
    public int compareTo(Float other) { return Double.compare(value, other.value); }
    public String toString() { return "" + (float) value; }
}

public final class Double extends Floating implements Comparable<Double> {
    public static final double MAX_VALUE = 1.7976931348623157e308, MIN_VALUE = 4.9e-324;
    public static final double POSITIVE_INFINITY = 1.0 / 0, NEGATIVE_INFINITY = -1.0 / 0, NaN = 0.0 / 0;

    public Double(double value) { super(value); }

    public static Double valueOf(double n) { return new Double(n); }
    public static Double valueOf(String text) { return parseDouble(text); }

    public static double parseDouble(String text) {
        String number = text.trim();
        if (number.isEmpty()) throw new NumberFormatException("empty String");
        if (number.matches("[-+]?(NaN|Infinity|(\\d+\\.?\\d*|\\.\\d+)([eE][-+]?\\d+)?[fFdD]?)")) {
            return Host.numberOf(number.text);
        }
        if (number.matches("[-+]?0[xX].*")) throw Host.unsupported("Double.parseDouble(\"" + number + "\")");
        if (number.matches("[-+]?\\d*\\.\\d*\\..*")) throw new NumberFormatException("multiple points");
        throw Long.notANumber(number, 10);
    }

    public static String toString(double n) { return "" + n; }
    public static boolean isNaN(double n) { return n != n; }
    public static boolean isInfinite(double n) { return Math.abs(n) == POSITIVE_INFINITY; }
    public static boolean isFinite(double n) { return Math.abs(n) <= MAX_VALUE; }
    public static int hashCode(double n) { return Long.hashCode(Host.doubleBits(n)); }
    public static double sum(double a, double b) { return a + b; }
    public static double max(double a, double b) { return Math.max(a, b); }
    public static double min(double a, double b) { return Math.min(a, b); }

    public static int compare(double a, double b) {
        return a < b ? -1 : a > b ? 1 : Long.compare(Host.doubleBits(a), Host.doubleBits(b));
    }

    public boolean equals(Object other) { return other instanceof Double box && compareTo(box) == 0; }
    public int hashCode() { return hashCode(value); }
    public int compareTo(Double other) { return compare(value, other.value); }
    public String toString() { return "" + value; }
}

public final class Boolean implements Comparable<Boolean> {
    public static final Boolean TRUE = new Boolean(true), FALSE = new Boolean(false);
    private final boolean value;

    public Boolean(boolean value) { this.value = value; }

    public static Boolean valueOf(boolean value) { return value ? TRUE : FALSE; }
    public static Boolean valueOf(String text) { return parseBoolean(text); }
    public static boolean parseBoolean(String text) { return "true".equalsIgnoreCase(text); }
    public static String toString(boolean value) { return value ? "true" : "false"; }
    public static int compare(boolean a, boolean b) { return a == b ? 0 : a ? 1 : -1; }
    public boolean booleanValue() { return value; }
    public boolean equals(Object other) { return other instanceof Boolean box && box.value == value; }
    public int hashCode() { return value ? 1231 : 1237; }
    public int compareTo(Boolean other) { return compare(value, other.value); }
    public String toString() { return toString(value); }
    Object $shown() { return Host.plain(value); }
}

public final class Character implements Comparable<Character> {
    public static final char MIN_VALUE = 0, MAX_VALUE = 0xffff;
    private static final Character[] ASCII = new Character[128];
    private final char value;

    public Character(char value) { this.value = value; }

    public static Character valueOf(char c) {
        return c > 127 ? new Character(c) : ASCII[c] != null ? ASCII[c] : (ASCII[c] = new Character(c));
    }

    /** The overloads that take an `int` take a code point. */
    private static char narrowed(int c) {
        if (c != (char) c) throw Host.unsupported("Character(" + c + ")");
        return (char) c;
    }

    public static boolean isDigit(int c) {
        return c < 128 ? c >= '0' && c <= '9' : Host.hasProperty(narrowed(c), "Nd");
    }

    public static boolean isLetter(int c) { return c >= 'A' && Host.hasProperty(narrowed(c), "L"); }
    public static boolean isAlphabetic(int c) { return c >= 'A' && Host.hasProperty(narrowed(c), "Alphabetic"); }
    public static boolean isLetterOrDigit(int c) { return isDigit(c) || isLetter(c); }
    public static boolean isLowerCase(int c) { return c >= 'a' && Host.hasProperty(narrowed(c), "Lowercase"); }
    public static boolean isUpperCase(int c) { return c >= 'A' && Host.hasProperty(narrowed(c), "Uppercase"); }

    public static boolean isWhitespace(int c) {
        if (c < 128) return c >= 9 && c <= 13 || c >= 28 && c <= 32;
        return c != 0xa0 && c != 0x2007 && c != 0x202f && Host.hasProperty(narrowed(c), "Z");
    }

    private static char single(Text converted, char c) { return converted.length == 1 ? converted.charCodeAt(0) : c; }
    public static char toLowerCase(char c) { return Host.letter(c).toLowerCase().charCodeAt(0); }
    public static char toUpperCase(char c) { return single(Host.letter(c).toUpperCase(), c); }
    public static int toLowerCase(int c) { return toLowerCase(narrowed(c)); }
    public static int toUpperCase(int c) { return toUpperCase(narrowed(c)); }
    public static int getNumericValue(int c) { return digit(c, 36); }

    public static int digit(int c, int radix) {
        if (c > 127) throw Host.unsupported("Character.digit('" + narrowed(c) + "')");
        int digit = isDigit(c) ? c - '0' : (c | 32) >= 'a' && (c | 32) <= 'z' ? (c | 32) - 'a' + 10 : -1;
        return digit < radix ? digit : -1;
    }

    public static char forDigit(int digit, int radix) {
        return (char) (digit < 0 || digit >= radix ? 0 : digit < 10 ? '0' + digit : 'a' + digit - 10);
    }

    public static String toString(int c) { return "" + narrowed(c); }
    public static int compare(char a, char b) { return a - b; }
    public char charValue() { return value; }
    public boolean equals(Object other) { return other instanceof Character box && box.value == value; }
    public int hashCode() { return value; }
    public int compareTo(Character other) { return value - other.value; }
    public String toString() { return "" + value; }
    Object $shown() { return Host.letter(value); }
}
