// The sorted maps and sets. They keep a sorted array, which no program can tell from a tree.
package java.util;

public interface SortedMap<K, V> extends Map<K, V> {
    Comparator<? super K> comparator();
    K firstKey();
    K lastKey();
}

public class TreeMap<K, V> extends AbstractMap<K, V> implements SortedMap<K, V> {
    private final SimpleEntry<K, V>[] entries = Host.newItems();
    private final Comparator<? super K> given, order;

    public TreeMap() { this((Comparator<K>) null); }

    public TreeMap(Comparator<? super K> given) {
        this.given = given;
        order = Sorting.orNatural(given);
    }

    public TreeMap(Map<? extends K, ? extends V> other) {
        this();
        putAll(other);
    }

    public TreeMap(SortedMap<K, ? extends V> other) {
        this(other.comparator());
        putAll(other);
    }

    private int search(Object key) { return Sorting.search(0, size(), at -> -order.compare((K) key, entries[at].key)); }
    private SimpleEntry<K, V> at(int index) { return index >= 0 && index < size() ? entries[index] : null; }

    /** The entry nearest to a key, in a direction of 1 or -1. */
    private SimpleEntry<K, V> near(K key, int direction, boolean mayBeEqual) {
        int found = search(key);
        return at(found >= 0 ? found + (mayBeEqual ? 0 : direction) : direction > 0 ? ~found : ~found - 1);
    }

    static <K> K keyOf(Entry<K, ?> entry) { return entry == null ? null : entry.getKey(); }

    private Entry<K, V> removed(Entry<K, V> entry) {
        if (entry != null) remove(entry.getKey());
        return entry;
    }

    SimpleEntry<K, V> find(Object key) { return at(search(key)); }
    void delete(SimpleEntry<K, V> entry) { Host.extract(entries, indexOf(entry)); }
    SimpleEntry<K, V> after(SimpleEntry<K, V> entry) { return at(entry == null ? 0 : indexOf(entry) + 1); }

    /** A key may have changed since it was added, and a comparator need not find a key equal to itself. */
    private int indexOf(SimpleEntry<K, V> entry) {
        int index = search(entry.key);
        if (at(index) != entry) throw Host.unsupported("TreeMap.compare");
        return index;
    }

    void insert(K key, V value, boolean isComputed) {
        if (size() == 0) order.compare(key, key);
        Host.insert(entries, ~search(key), new SimpleEntry<>(key, value));
    }

    /** The record must not call the program's comparator. */
    Object[] listed(boolean hasValues) {
        Object[] parts = Host.newItems();
        for (SimpleEntry<K, V> entry : entries) {
            Host.push(parts, entry.key);
            if (hasValues) Host.push(parts, entry.value);
        }
        return parts;
    }

    public int size() { return entries.length; }
    public Comparator<? super K> comparator() { return given; }
    public Entry<K, V> firstEntry() { return at(0); }
    public Entry<K, V> lastEntry() { return at(size() - 1); }
    public Entry<K, V> pollFirstEntry() { return removed(firstEntry()); }
    public Entry<K, V> pollLastEntry() { return removed(lastEntry()); }
    public Entry<K, V> floorEntry(K key) { return near(key, -1, true); }
    public Entry<K, V> ceilingEntry(K key) { return near(key, 1, true); }
    public Entry<K, V> lowerEntry(K key) { return near(key, -1, false); }
    public Entry<K, V> higherEntry(K key) { return near(key, 1, false); }
    public K firstKey() { return Collections.present(keySet(), firstEntry()).getKey(); }
    public K lastKey() { return Collections.present(keySet(), lastEntry()).getKey(); }
    public K floorKey(K key) { return keyOf(floorEntry(key)); }
    public K ceilingKey(K key) { return keyOf(ceilingEntry(key)); }
    public K lowerKey(K key) { return keyOf(lowerEntry(key)); }
    public K higherKey(K key) { return keyOf(higherEntry(key)); }

    public void clear() {
        Host.truncate(entries, 0);
        changes++;
    }
}

public interface SortedSet<E> extends Set<E> {
    Comparator<? super E> comparator();
    E first();
    E last();
}

public class TreeSet<E> extends MapSet<E> implements SortedSet<E> {
    public TreeSet() { super(new TreeMap<>()); }
    public TreeSet(Comparator<? super E> order) { super(new TreeMap<E, Object>(order)); }

    public TreeSet(Collection<? extends E> others) {
        this();
        addAll(others);
    }

    public TreeSet(SortedSet<E> others) {
        this(others.comparator());
        addAll(others);
    }

    private TreeMap<E, Object> sorted() { return (TreeMap<E, Object>) map; }
    public Object clone() { return new TreeSet<>(this); }
    public Comparator<? super E> comparator() { return sorted().comparator(); }
    public E first() { return sorted().firstKey(); }
    public E last() { return sorted().lastKey(); }
    public E pollFirst() { return TreeMap.keyOf(sorted().pollFirstEntry()); }
    public E pollLast() { return TreeMap.keyOf(sorted().pollLastEntry()); }
    public E floor(E item) { return sorted().floorKey(item); }
    public E ceiling(E item) { return sorted().ceilingKey(item); }
    public E lower(E item) { return sorted().lowerKey(item); }
    public E higher(E item) { return sorted().higherKey(item); }
}
