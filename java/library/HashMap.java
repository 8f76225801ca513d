// The hashed maps and sets. Programs print them, so the entries lie in the same buckets and order as in JDK 17.
package java.util;

public class HashMap<K, V> extends AbstractMap<K, V> {
    static final class Node<K, V> extends SimpleEntry<K, V> {
        final int hash;
        /** The next node in its bucket, and its neighbours in the order of insertion. */
        Node<K, V> next, earlier, later;

        Node(K key, V value, int hash) {
            super(key, value);
            this.hash = hash;
        }
    }

    /** The JDK turns a bucket that outgrows this into a tree, unless it has fewer buckets than the second figure. */
    private static final int LONG_BUCKET = 8, BUCKETS_FOR_TREES = 64;

    private Node<K, V>[] buckets;
    /** The number of buckets to start with is 0 unless it was asked for. */
    private int size, firstCapacity;
    /** The order of a tree depends on the JVM's own hash codes, so it cannot be copied. */
    private boolean hasTree;
    private Node<K, V> first, last;
    /** The key that was last looked for, so that inserting it need not hash it again. */
    private Object sought;
    private int soughtHash;

    public HashMap() {}
    public HashMap(Map<? extends K, ? extends V> other) { putAll(other); }

    public HashMap(int capacity) {
        if (capacity < 0) throw new IllegalArgumentException("Illegal initial capacity: " + capacity);
        firstCapacity = powerOfTwo(capacity);
    }

    private static int powerOfTwo(int least) { return least <= 1 ? 1 : Integer.highestOneBit(least - 1) * 2; }

    static int hashOf(Object key) {
        int hash = Objects.hashCode(key);
        return hash ^ hash >>> 16;
    }

    static int capacityFor(int size) { return (int) (size / 0.75f + 1); }
    private boolean isFull(int count) { return count > (int) (buckets.length * 0.75); }

    private void grow() {
        Node<K, V>[] old = buckets;
        buckets = new Node[old != null ? 2 * old.length : firstCapacity > 0 ? firstCapacity : 16];
        for (int at = 0; old != null && at < old.length; at++) {
            for (Node<K, V> node = old[at], next; node != null; node = next) {
                next = node.next;
                append(node);
            }
        }
    }

    /** Puts a node at the end of its bucket. */
    private void append(Node<K, V> node) {
        int at = node.hash & buckets.length - 1;
        Node<K, V> end = buckets[at];
        while (end != null && end.next != null) end = end.next;
        node.next = null;
        if (end == null) buckets[at] = node;
        else end.next = node;
    }

    SimpleEntry<K, V> find(Object key) {
        int hash = soughtHash = hashOf(sought = key);
        for (Node<K, V> node = size == 0 ? null : buckets[hash & buckets.length - 1]; node != null; node = node.next) {
            if (node.hash == hash && Objects.equals(key, node.key)) return node;
        }
        return null;
    }

    void insert(K key, V value, boolean isComputed) {
        if (buckets == null) grow();
        Node<K, V> node = new Node<>(key, value, key == sought ? soughtHash : hashOf(key));
        int at = node.hash & buckets.length - 1, length = 1;
        for (Node<K, V> other = buckets[at]; other != null; other = other.next) length++;
        if (isComputed) {
            node.next = buckets[at];
            buckets[at] = node;
        } else append(node);
        if ((node.earlier = last) == null) first = node;
        else last.later = node;
        last = node;
        size++;
        if (length > LONG_BUCKET - (isComputed ? 1 : 0)) {
            if (buckets.length < BUCKETS_FOR_TREES) grow();
            else hasTree = true;
        }
        if (!isComputed && isFull(size)) grow();
    }

    SimpleEntry<K, V> delete(SimpleEntry<K, V> entry) {
        Node<K, V> node = (Node<K, V>) entry;
        int at = node.hash & buckets.length - 1;
        if (buckets[at] == node) buckets[at] = node.next;
        for (Node<K, V> other = buckets[at]; other != null; other = other.next) {
            if (other.next == node) other.next = node.next;
        }
        if (node.earlier == null) first = node.later;
        else node.earlier.later = node.later;
        if (node.later == null) last = node.earlier;
        else node.later.earlier = node.earlier;
        size--;
        return node;
    }

    SimpleEntry<K, V> after(SimpleEntry<K, V> entry) {
        Node<K, V> node = (Node<K, V>) entry;
        if (size == 0 || node != null && node.next != null) return size == 0 ? null : node.next;
        for (int at = node == null ? 0 : (node.hash & buckets.length - 1) + 1; at < buckets.length; at++) {
            if (buckets[at] != null) return buckets[at];
        }
        return null;
    }

    void checkOrder() { if (hasTree) throw Host.unsupported("HashMap.TreeNode"); }

    /** The record shows the entries in the order in which the search added them, which is the order of its choices. */
    SimpleEntry<K, V> shownAfter(SimpleEntry<K, V> entry) { return entry == null ? first : ((Node<K, V>) entry).later; }

    public int size() { return size; }
    public Object clone() { return new HashMap<>(this); }

    public V compute(K key, BiFunction<? super K, ? super V, ? extends V> change) {
        if (buckets == null || isFull(size)) grow();
        return super.compute(key, change);
    }

    public void putAll(Map<? extends K, ? extends V> other) {
        if (!other.isEmpty()) firstCapacity = Math.max(firstCapacity, powerOfTwo(capacityFor(other.size())));
        while (buckets != null && isFull(other.size())) grow();
        other.forEach(this::put);
    }

    public void clear() {
        if (size > 0) Arrays.fill(buckets, null);
        first = last = null;
        size = 0;
        hasTree = false;
        changes++;
    }
}

public class LinkedHashMap<K, V> extends HashMap<K, V> {
    public LinkedHashMap() {}
    public LinkedHashMap(int capacity) { super(capacity); }
    public LinkedHashMap(Map<? extends K, ? extends V> other) { super(other); }

    SimpleEntry<K, V> after(SimpleEntry<K, V> entry) { return shownAfter(entry); }
    void checkOrder() {}
    public Object clone() { return new LinkedHashMap<>(this); }
}

public class HashSet<E> extends MapSet<E> {
    HashSet(HashMap<E, Object> map) { super(map); }
    public HashSet() { this(16); }
    public HashSet(int capacity) { super(new HashMap<>(capacity)); }

    public HashSet(Collection<? extends E> others) {
        this(Math.max(HashMap.capacityFor(others.size()), 16));
        addAll(others);
    }

    public Object clone() { return new HashSet<>((HashMap<E, Object>) ((HashMap<E, Object>) map).clone()); }
}

public class LinkedHashSet<E> extends HashSet<E> {
    public LinkedHashSet() { super(new LinkedHashMap<E, Object>()); }
    public LinkedHashSet(int capacity) { this(); }

    public LinkedHashSet(Collection<? extends E> others) {
        this();
        addAll(others);
    }

    public Object clone() { return new LinkedHashSet<>(this); }
}
