// `Collections`, `Objects`, `Random` and `BitSet`.
package java.util;

public final class Collections {
    /** Returns `value` if a collection has an item, and otherwise throws as `getFirst` does. */
    static <T> T present(Collection<?> items, T value) {
        if (items.isEmpty()) throw new NoSuchElementException();
        return value;
    }

    public static <T> List<T> emptyList() {
        return new BaseList<>() {
            public int size() { return 0; }
            public T get(int index) { throw new IndexOutOfBoundsException("Index: " + index); }
        };
    }

    public static <T> Set<T> emptySet() { return Set.of(); }
    public static <K, V> Map<K, V> emptyMap() { return Map.of(); }
    public static <T> List<T> singletonList(T item) { return new SingletonList<>(item); }
    public static <T> Set<T> singleton(T item) { return unmodifiableSet(new HashSet<>(singletonList(item))); }
    public static <T> List<T> unmodifiableList(List<? extends T> list) { return new ReadOnlyList<>(list); }
    public static <T> Set<T> unmodifiableSet(Set<? extends T> set) { return new ReadOnlySet<>((Set<T>) set); }

    public static <K, V> Map<K, V> unmodifiableMap(Map<? extends K, ? extends V> map) {
        return new ReadOnlyMap<>((AbstractMap<K, V>) map);
    }

    public static <T> List<T> nCopies(int count, T item) {
        if (count < 0) throw new IllegalArgumentException("List length = " + count);
        T[] items = (T[]) new Object[count];
        Arrays.fill(items, item);
        return unmodifiableList(Arrays.asList(items));
    }

    public static <T> boolean addAll(Collection<? super T> collection, T... items) {
        return collection.addAll(Arrays.asList(items));
    }

    public static <T extends Comparable<? super T>> void sort(List<T> list) { list.sort(null); }
    public static <T> void sort(List<T> list, Comparator<? super T> order) { list.sort(order); }
    public static <T> Comparator<T> reverseOrder() { return reverseOrder(null); }
    public static <T> Comparator<T> reverseOrder(Comparator<T> order) { return Sorting.orNatural(order).reversed(); }
    public static <T> void fill(List<? super T> list, T item) { list.replaceAll(old -> item); }
    public static void swap(List<?> list, int i, int j) { list.set(i, list.set(j, list.get(i))); }
    public static void reverse(List<?> list) { for (int i = 0, j = list.size() - 1; i < j; ) swap(list, i++, j--); }
    public static void shuffle(List<?> list) { shuffle(list, new Random()); }

    public static void shuffle(List<?> list, Random random) {
        for (int i = list.size(); i > 1; i--) swap(list, i - 1, random.nextInt(i));
    }

    public static boolean disjoint(Collection<?> a, Collection<?> b) { return a.stream().noneMatch(b::contains); }
    public static <T extends Comparable<? super T>> T max(Collection<? extends T> items) { return max(items, null); }
    public static <T extends Comparable<? super T>> T min(Collection<? extends T> items) { return min(items, null); }

    public static <T> T max(Collection<? extends T> items, Comparator<? super T> given) {
        Comparator<? super T> order = Sorting.orNatural(given);
        return present(items, items).stream().reduce((best, item) -> order.compare(item, best) > 0 ? item : best).get();
    }

    public static <T> T min(Collection<? extends T> items, Comparator<? super T> given) {
        Comparator<? super T> order = Sorting.orNatural(given);
        return present(items, items).stream().reduce((best, item) -> order.compare(item, best) < 0 ? item : best).get();
    }

    public static int frequency(Collection<?> items, Object wanted) {
        return (int) items.stream().filter(item -> Objects.equals(wanted, item)).count();
    }

    public static <T extends Comparable<? super T>> int binarySearch(List<? extends T> list, T key) {
        return Sorting.search(0, list.size(), at -> list.get(at).compareTo(key));
    }
}

public final class Objects {
    public static boolean equals(Object a, Object b) { return a == b || a != null && a.equals(b); }
    public static int hashCode(Object object) { return object == null ? 0 : object.hashCode(); }
    public static int hash(Object... values) { return Arrays.hashCode(values); }
    public static String toString(Object object) { return String.valueOf(object); }
    public static boolean isNull(Object object) { return object == null; }
    public static boolean nonNull(Object object) { return object != null; }
    public static <T> T requireNonNull(T object) { return requireNonNull(object, null); }

    public static <T> T requireNonNull(T object, String message) {
        if (object == null) throw new NullPointerException(message);
        return object;
    }
}

/** The generator that the Java specification prescribes, so that a seed gives the same numbers as in the JDK. */
public class Random {
    private static final long MULTIPLIER = 0x5DEECE66DL, MASK = (1L << 48) - 1;
    private long state;

    public Random() { this((long) (Math.random() * MASK)); }
    public Random(long seed) { setSeed(seed); }

    public void setSeed(long seed) { state = (seed ^ MULTIPLIER) & MASK; }
    private int next(int bits) { return (int) ((state = state * MULTIPLIER + 11 & MASK) >>> 48 - bits); }
    public int nextInt() { return next(32); }
    public long nextLong() { return ((long) next(32) << 32) + next(32); }
    public boolean nextBoolean() { return next(1) != 0; }
    public double nextDouble() { return (((long) next(26) << 27) + next(27)) / (double) (1L << 53); }

    public int nextInt(int bound) {
        if (bound <= 0) throw new IllegalArgumentException("bound must be positive");
        if (Integer.bitCount(bound) == 1) return (int) (bound * (long) next(31) >> 31);
        while (true) {
            int bits = next(31), value = bits % bound;
            if (bits - value + (bound - 1) >= 0) return value;
        }
    }
}

public class BitSet {
    private final TreeSet<Integer> bits = new TreeSet<>();

    public BitSet() {}
    public BitSet(int capacity) {}

    private static int checked(int index, String name) {
        if (index < 0) throw new IndexOutOfBoundsException(name + " < 0: " + index);
        return index;
    }

    public boolean get(int index) { return bits.contains(checked(index, "bitIndex")); }
    public void set(int index) { bits.add(checked(index, "bitIndex")); }
    public void clear(int index) { bits.remove(checked(index, "bitIndex")); }
    public void clear() { bits.clear(); }
    public void flip(int index) { set(index, !get(index)); }
    public int cardinality() { return bits.size(); }
    public boolean isEmpty() { return bits.isEmpty(); }
    public int length() { return isEmpty() ? 0 : bits.last() + 1; }
    public int nextSetBit(int from) { return checked(from, "fromIndex") < length() ? bits.ceiling(from) : -1; }
    public boolean equals(Object other) { return other instanceof BitSet set && bits.equals(set.bits); }
    public int hashCode() { throw Host.unsupported("BitSet.hashCode"); }
    public String toString() { return bits.toString().replace('[', '{').replace(']', '}'); }
    Object $shown() { return bits.$shown(); }

    public void set(int index, boolean value) {
        if (value) set(index);
        else clear(index);
    }

    public int nextClearBit(int from) {
        for (checked(from, "fromIndex"); get(from); ) from++;
        return from;
    }
}

package java.util.concurrent.atomic;

public class AtomicInteger {
    private int value;

    public AtomicInteger() {}
    public AtomicInteger(int value) { this.value = value; }

    public int get() { return value; }
    public int intValue() { return value; }
    public void set(int value) { this.value = value; }
    public int incrementAndGet() { return ++value; }
    public int getAndIncrement() { return value++; }
    public int decrementAndGet() { return --value; }
    public int addAndGet(int more) { return value += more; }
    public String toString() { return "" + value; }
    Object $shown() { return Host.plain(value); }
}
