// `ArrayDeque` and `PriorityQueue`.
package java.util;

public class ArrayDeque<E> extends BaseCollection<E> implements Deque<E> {
    private final LinkedList<E> list = new LinkedList<>() {
        // What the JDK's iterator does once the deque has changed depends on how its array is laid out.
        public ListIterator<E> listIterator(int index) { return new Cursor<>(this, index, "ArrayDeque.iterator"); }
    };

    public ArrayDeque() {}
    public ArrayDeque(int capacity) {}
    public ArrayDeque(Collection<? extends E> others) { addAll(others); }

    public ArrayDeque<E> clone() { return new ArrayDeque<>(this); }
    public int size() { return list.size(); }
    public boolean add(E item) { return list.add(Objects.requireNonNull(item)); }
    public void addFirst(E item) { list.addFirst(Objects.requireNonNull(item)); }
    public E poll() { return list.poll(); }
    public E peek() { return list.peek(); }
    public E getLast() { return list.getLast(); }
    public E removeLast() { return list.removeLast(); }
    public void clear() { list.clear(); }
    public Iterator<E> iterator() { return list.iterator(); }
    public Iterator<E> descendingIterator() { return list.descendingIterator(); }
    Object $shown() { return list.items; }
}

/** A binary heap. Its layout is the JDK's, because printing it and breaking ties both show the layout. */
public class PriorityQueue<E> extends BaseCollection<E> implements Queue<E> {
    private final ArrayList<E> heap = new ArrayList<>();
    private final Comparator<? super E> order;
    private final boolean isNatural;

    public PriorityQueue() { this(1, null); }
    public PriorityQueue(int capacity) { this(capacity, null); }
    public PriorityQueue(Comparator<? super E> order) { this(1, order); }

    public PriorityQueue(int capacity, Comparator<? super E> order) {
        if (capacity < 1) throw new IllegalArgumentException();
        isNatural = order == null;
        this.order = Sorting.orNatural(order);
    }

    public PriorityQueue(Collection<? extends E> others) {
        this(1, others instanceof PriorityQueue<E> queue ? queue.order
                : others instanceof TreeSet<E> set ? set.comparator() : null);
        heap.addAll(others);
        for (int at = size() / 2 - 1; at >= 0; at--) sink(at, heap.get(at));
    }

    private void rise(int at, E item) {
        for (; at > 0 && order.compare(item, heap.get((at - 1) / 2)) < 0; at = (at - 1) / 2) {
            heap.set(at, heap.get((at - 1) / 2));
        }
        heap.set(at, item);
    }

    private int sink(int at, E item) {
        for (int child; (child = 2 * at + 1) < size(); at = child) {
            if (child + 1 < size() && order.compare(heap.get(child), heap.get(child + 1)) > 0) child++;
            if (order.compare(item, heap.get(child)) <= 0) break;
            heap.set(at, heap.get(child));
        }
        heap.set(at, item);
        return at;
    }

    private E removeAt(int at) {
        E removed = heap.get(at), last = heap.removeLast();
        if (at < size() && sink(at, last) == at) rise(at, last);
        return removed;
    }

    public int size() { return heap.size(); }
    public E peek() { return isEmpty() ? null : heap.get(0); }
    public E poll() { return isEmpty() ? null : removeAt(0); }
    public void clear() { heap.clear(); }
    public boolean remove(Object item) { return contains(item) && removeAt(heap.indexOf(item)) != null; }
    Object $shown() { return heap.items; }

    public boolean add(E item) {
        heap.add(isNatural ? (E) (Comparable<E>) Objects.requireNonNull(item) : Objects.requireNonNull(item));
        rise(size() - 1, item);
        return true;
    }

    public Iterator<E> iterator() {
        Iterator<E> items = new Cursor<>(heap, 0, "PriorityQueue.iterator");
        return new Iterator<>() {
            public boolean hasNext() { return items.hasNext(); }
            public E next() { return items.next(); }
            public void remove() { throw Host.unsupported("PriorityQueue.iterator().remove"); }
        };
    }
}
