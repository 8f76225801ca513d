// `Arrays`. The methods that take an array of a primitive type have an overload for each.
package java.util;

public final class Arrays {
    /** An array of any type as a list of objects. */
    private static List<Object> boxed(Object array) {
        List<Object> items = new ArrayList<>();
        if (array instanceof int[] typed) for (int item : typed) items.add(item);
        if (array instanceof long[] typed) for (long item : typed) items.add(item);
        if (array instanceof double[] typed) for (double item : typed) items.add(item);
        if (array instanceof char[] typed) for (char item : typed) items.add(item);
        if (array instanceof boolean[] typed) for (boolean item : typed) items.add(item);
        if (array instanceof byte[] typed) for (byte item : typed) items.add(item);
        if (array instanceof short[] typed) for (short item : typed) items.add(item);
        if (array instanceof float[] typed) for (float item : typed) items.add(item);
        if (array instanceof Object[] typed) Collections.addAll(items, typed);
        return items;
    }

    private static List<Object> boxedDeep(Object array) {
        List<Object> items = boxed(array);
        items.replaceAll(item -> item != null && item.getClass().getName().startsWith("[") ? boxedDeep(item) : item);
        return items;
    }

    private static String written(Object array) { return array == null ? "null" : boxed(array).toString(); }
    private static int hashed(Object array) { return array == null ? 0 : boxed(array).hashCode(); }

    private static boolean same(Object a, Object b) {
        return a == b || a != null && b != null && boxed(a).equals(boxed(b));
    }

    private static <A> A inRange(A array, int from, int to) {
        if (from > to) throw new IllegalArgumentException("fromIndex(" + from + ") > toIndex(" + to + ")");
        if (from >= 0 && to <= Host.lengthOf(array)) return array;
        throw new ArrayIndexOutOfBoundsException("Array index out of range: " + (from < 0 ? from : to));
    }

    private static <A> A copied(A array, int from, int to) {
        if (from > to) throw new IllegalArgumentException(from + " > " + to);
        System.arraycopy(array, from, array, from, 0);
        return Host.resized(array, from, to - from);
    }

    public static <T> List<T> asList(T... items) { return new FixedList<>(items); }
    public static <T> Stream<T> stream(T[] items) { return asList(items).stream(); }
    public static <T> Stream<T> stream(T[] items, int from, int to) { return asList(items).subList(from, to).stream(); }
    public static IntStream stream(int[] items) { return stream(items, 0, items.length); }
    public static IntStream stream(int[] items, int from, int to) {
        inRange(items, from, to);
        return IntStream.range(from, to).map(at -> items[at]);
    }

    public static LongStream stream(long[] items) {
        return IntStream.range(0, items.length).mapToLong(at -> items[at]);
    }

    public static String deepToString(Object[] items) { return items == null ? "null" : boxedDeep(items).toString(); }
    public static int deepHashCode(Object[] items) { return items == null ? 0 : boxedDeep(items).hashCode(); }

    public static boolean deepEquals(Object[] a, Object[] b) {
        return a == b || a != null && b != null && boxedDeep(a).equals(boxedDeep(b));
    }

    public static void setAll(int[] items, IntUnaryOperator make) {
        for (int at = 0; at < items.length; at++) items[at] = make.applyAsInt(at);
    }

    public static <T> void setAll(T[] items, IntFunction<? extends T> make) {
        for (int at = 0; at < items.length; at++) items[at] = make.apply(at);
    }

    public static int binarySearch(int[] items, int key) {
        return Sorting.search(0, items.length, at -> Integer.compare(items[at], key));
    }

    public static int binarySearch(long[] items, long key) {
        return Sorting.search(0, items.length, at -> Long.compare(items[at], key));
    }

    public static void sort(Object[] items) { sort(items, null); }
    public static void sort(Object[] items, int from, int to) { sort(items, from, to, null); }
    public static <T> void sort(T[] items, Comparator<? super T> order) { sort(items, 0, items.length, order); }

    public static <T> void sort(T[] items, int from, int to, Comparator<? super T> order) {
        Sorting.sort(inRange(items, from, to), from, to, order);
    }

    public static void sort(int[] items) { sort(items, 0, items.length); }
    public static void sort(long[] items) { sort(items, 0, items.length); }
    public static void sort(double[] items) { sort(items, 0, items.length); }
    public static void sort(char[] items) { sort(items, 0, items.length); }
    public static void sort(int[] items, int from, int to) { Host.sortNumbers(inRange(items, from, to), from, to); }
    public static void sort(long[] items, int from, int to) { Host.sortNumbers(inRange(items, from, to), from, to); }
    public static void sort(double[] items, int from, int to) { Host.sortNumbers(inRange(items, from, to), from, to); }
    public static void sort(char[] items, int from, int to) { Host.sortNumbers(inRange(items, from, to), from, to); }

    public static native void fill(int[] items, int value);
    public static native void fill(long[] items, long value);
    public static native void fill(double[] items, double value);
    public static native void fill(char[] items, char value);
    public static native void fill(boolean[] items, boolean value);
    public static native void fill(byte[] items, byte value);
    public static native void fill(short[] items, short value);
    public static native void fill(float[] items, float value);
    public static native void fill(Object[] items, Object value);

    public static void fill(int[] items, int from, int to, int value) {
        for (inRange(items, from, to); from < to; from++) items[from] = value;
    }

    public static void fill(char[] items, int from, int to, char value) {
        for (inRange(items, from, to); from < to; from++) items[from] = value;
    }

    public static void fill(boolean[] items, int from, int to, boolean value) {
        for (inRange(items, from, to); from < to; from++) items[from] = value;
    }

    public static int[] copyOf(int[] items, int length) { return Host.resized(items, 0, length); }
    public static long[] copyOf(long[] items, int length) { return Host.resized(items, 0, length); }
    public static double[] copyOf(double[] items, int length) { return Host.resized(items, 0, length); }
    public static char[] copyOf(char[] items, int length) { return Host.resized(items, 0, length); }
    public static boolean[] copyOf(boolean[] items, int length) { return Host.resized(items, 0, length); }
    public static byte[] copyOf(byte[] items, int length) { return Host.resized(items, 0, length); }
    public static <T> T[] copyOf(T[] items, int length) { return Host.resized(items, 0, length); }
    public static int[] copyOfRange(int[] items, int from, int to) { return copied(items, from, to); }
    public static long[] copyOfRange(long[] items, int from, int to) { return copied(items, from, to); }
    public static double[] copyOfRange(double[] items, int from, int to) { return copied(items, from, to); }
    public static char[] copyOfRange(char[] items, int from, int to) { return copied(items, from, to); }
    public static boolean[] copyOfRange(boolean[] items, int from, int to) { return copied(items, from, to); }
    public static <T> T[] copyOfRange(T[] items, int from, int to) { return copied(items, from, to); }

    public static String toString(int[] items) { return written(items); }
    public static String toString(long[] items) { return written(items); }
    public static String toString(double[] items) { return written(items); }
    public static String toString(char[] items) { return written(items); }
    public static String toString(boolean[] items) { return written(items); }
    public static String toString(byte[] items) { return written(items); }
    public static String toString(short[] items) { return written(items); }
    public static String toString(float[] items) { return written(items); }
    public static String toString(Object[] items) { return written(items); }

    public static boolean equals(int[] a, int[] b) { return same(a, b); }
    public static boolean equals(long[] a, long[] b) { return same(a, b); }
    public static boolean equals(double[] a, double[] b) { return same(a, b); }
    public static boolean equals(char[] a, char[] b) { return same(a, b); }
    public static boolean equals(boolean[] a, boolean[] b) { return same(a, b); }
    public static boolean equals(Object[] a, Object[] b) { return same(a, b); }
    public static int hashCode(int[] items) { return hashed(items); }
    public static int hashCode(long[] items) { return hashed(items); }
    public static int hashCode(double[] items) { return hashed(items); }
    public static int hashCode(char[] items) { return hashed(items); }
    public static int hashCode(boolean[] items) { return hashed(items); }
    public static int hashCode(Object[] items) { return hashed(items); }
}
