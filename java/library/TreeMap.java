// The sorted maps and sets. A program that changes a key in place can see the shape of the tree, so it is the red-black
// tree of Cormen, Leiserson and Rivest, which the JDK also names.
package java.util;

public interface SortedMap<K, V> extends Map<K, V> {
    Comparator<? super K> comparator();
    K firstKey();
    K lastKey();
}

public class TreeMap<K, V> extends AbstractMap<K, V> implements SortedMap<K, V> {
    private static final int LEFT = 0, RIGHT = 1;

    private static final class Node<K, V> extends SimpleEntry<K, V> {
        Node<K, V> parent, left, right;
        boolean isRed = true;

        Node(K key, V value) { super(key, value); }

        Node<K, V> child(int side) { return side == LEFT ? left : right; }
        int side() { return parent.left == this ? LEFT : RIGHT; }
        Node<K, V> farthest(int side) { return child(side) == null ? this : child(side).farthest(side); }

        /** The next node in order, towards one side. */
        Node<K, V> neighbour(int side) {
            if (child(side) != null) return child(side).farthest(1 - side);
            Node<K, V> node = this;
            while (node.parent != null && node.side() == side) node = node.parent;
            return node.parent;
        }
    }

    private Node<K, V> root;
    private int size;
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

    private static boolean isRed(Node<?, ?> node) { return node != null && node.isRed; }
    private Node<K, V> end(int side) { return root == null ? null : root.farthest(side); }

    private Entry<K, V> copyOf(Node<K, V> node) {
        return node == null ? null : new ReadOnlyEntry<>(node.key, node.value);
    }

    static <K> K keyOf(Entry<K, ?> entry) { return entry == null ? null : entry.getKey(); }

    private void link(Node<K, V> parent, int side, Node<K, V> child) {
        if (child != null) child.parent = parent;
        if (parent == null) root = child;
        else if (side == LEFT) parent.left = child;
        else parent.right = child;
    }

    private void replaceNode(Node<K, V> old, Node<K, V> node) {
        link(old.parent, old.parent == null ? LEFT : old.side(), node);
    }

    /** Moves a node down to one side, and its child on the other side up. */
    private void rotate(Node<K, V> node, int side) {
        Node<K, V> rising = node.child(1 - side);
        link(node, 1 - side, rising.child(side));
        replaceNode(node, rising);
        link(rising, side, node);
    }

    /** The node nearest to a key, towards one side. */
    private Node<K, V> near(K key, int side, boolean mayBeEqual) {
        for (Node<K, V> node = root; node != null; ) {
            int sign = order.compare(key, node.key), way = sign == 0 ? side : sign < 0 ? LEFT : RIGHT;
            if (sign == 0 && mayBeEqual) return node;
            if (node.child(way) == null) return way == side ? node.neighbour(side) : node;
            node = node.child(way);
        }
        return null;
    }

    SimpleEntry<K, V> after(SimpleEntry<K, V> entry) {
        return entry == null ? end(LEFT) : ((Node<K, V>) entry).neighbour(RIGHT);
    }

    SimpleEntry<K, V> find(Object key) {
        if (given == null) Objects.requireNonNull(key);
        Node<K, V> node = root;
        for (int sign; node != null && (sign = order.compare((K) key, node.key)) != 0; ) {
            node = sign < 0 ? node.left : node.right;
        }
        return node;
    }

    void insert(K key, V value, boolean isComputed) {
        if (root == null) order.compare(key, key);
        Node<K, V> node = new Node<>(key, value), parent = null;
        int side = LEFT;
        for (Node<K, V> at = root; at != null; at = (parent = at).child(side)) {
            side = order.compare(key, at.key) < 0 ? LEFT : RIGHT;
        }
        link(parent, side, node);
        size++;
        while (isRed(node.parent)) {
            side = node.parent.side();
            Node<K, V> grandparent = node.parent.parent, uncle = grandparent.child(1 - side);
            if (!isRed(uncle) && node.side() != side) rotate(node = node.parent, side);
            node.parent.isRed = false;
            grandparent.isRed = true;
            if (isRed(uncle)) {
                uncle.isRed = false;
                node = grandparent;
            } else rotate(grandparent, 1 - side);
        }
        root.isRed = false;
    }

    SimpleEntry<K, V> delete(SimpleEntry<K, V> entry) {
        Node<K, V> node = (Node<K, V>) entry;
        if (node.left != null && node.right != null) {
            node = node.neighbour(RIGHT);
            entry.key = node.key;
            entry.value = node.value;
        }
        Node<K, V> child = node.left != null ? node.left : node.right;
        if (child != null) child.isRed = false;
        else if (!node.isRed) rebalance(node);
        replaceNode(node, child);
        size--;
        return node;
    }

    /** Restores the colours for a black leaf that is about to go. */
    private void rebalance(Node<K, V> node) {
        while (node != root && !node.isRed) {
            Node<K, V> parent = node.parent;
            int side = node.side();
            if (parent.child(1 - side).isRed) {
                parent.child(1 - side).isRed = false;
                parent.isRed = true;
                rotate(parent, side);
            }
            Node<K, V> sibling = parent.child(1 - side);
            if (!isRed(sibling.left) && !isRed(sibling.right)) {
                sibling.isRed = true;
                node = parent;
                continue;
            }
            if (!isRed(sibling.child(1 - side))) rotate(sibling, 1 - side);
            sibling = parent.child(1 - side);
            sibling.isRed = parent.isRed;
            parent.isRed = sibling.child(1 - side).isRed = false;
            rotate(parent, side);
            node = root;
        }
        node.isRed = false;
    }

    private Entry<K, V> poll(int side) {
        Entry<K, V> entry = copyOf(end(side));
        if (entry != null) {
            delete(end(side));
            changes++;
        }
        return entry;
    }

    public int size() { return size; }
    public Comparator<? super K> comparator() { return given; }
    public Entry<K, V> firstEntry() { return copyOf(end(LEFT)); }
    public Entry<K, V> lastEntry() { return copyOf(end(RIGHT)); }
    public Entry<K, V> pollFirstEntry() { return poll(LEFT); }
    public Entry<K, V> pollLastEntry() { return poll(RIGHT); }
    public Entry<K, V> floorEntry(K key) { return copyOf(near(key, LEFT, true)); }
    public Entry<K, V> ceilingEntry(K key) { return copyOf(near(key, RIGHT, true)); }
    public Entry<K, V> lowerEntry(K key) { return copyOf(near(key, LEFT, false)); }
    public Entry<K, V> higherEntry(K key) { return copyOf(near(key, RIGHT, false)); }
    public K firstKey() { return Collections.present(keySet(), firstEntry()).getKey(); }
    public K lastKey() { return Collections.present(keySet(), lastEntry()).getKey(); }
    public K floorKey(K key) { return keyOf(floorEntry(key)); }
    public K ceilingKey(K key) { return keyOf(ceilingEntry(key)); }
    public K lowerKey(K key) { return keyOf(lowerEntry(key)); }
    public K higherKey(K key) { return keyOf(higherEntry(key)); }

    public void clear() {
        root = null;
        size = 0;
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
