// Streams. Each item goes through the whole pipeline before the next one starts, as in the JDK.
package java.util.stream;

/** Hands its items to `sink` until that returns false. Returns whether it came to its own end. */
interface Source<T> { boolean run(Predicate<T> sink); }

public final class Stream<T> implements AutoCloseable {
    private Source<T> source;

    Stream(Source<T> source) { this.source = source; }

    private Source<T> taken() {
        if (source == null) throw new IllegalStateException("stream has already been operated upon or closed");
        Source<T> own = source;
        source = null;
        return own;
    }

    /** A stream whose items reach a sink through the sink that `stage` makes of it. */
    private <R> Stream<R> through(Function<Predicate<R>, Predicate<T>> stage) {
        Source<T> own = taken();
        return new Stream<>(sink -> own.run(stage.apply(sink)));
    }

    public static <T> Stream<T> of(T... items) { return Arrays.stream(items); }
    public static <T> Stream<T> empty() { return of(); }

    public static <T> Stream<T> generate(Supplier<? extends T> make) {
        return IntStream.iterate(0, n -> 0).mapToObj(n -> make.get());
    }

    public static <T> Stream<T> iterate(T first, UnaryOperator<T> next) { return iterate(first, item -> true, next); }

    public static <T> Stream<T> iterate(T first, Predicate<? super T> goesOn, UnaryOperator<T> next) {
        return new Stream<>(sink -> {
            for (T item = first; goesOn.test(item); item = next.apply(item)) if (!sink.test(item)) return false;
            return true;
        });
    }

    public static <T> Stream<T> concat(Stream<? extends T> first, Stream<? extends T> second) {
        Source<T> head = (Source<T>) first.taken(), tail = (Source<T>) second.taken();
        return new Stream<>(sink -> head.run(sink) && tail.run(sink));
    }

    public Stream<T> filter(Predicate<? super T> keeps) {
        return through(sink -> item -> !keeps.test(item) || sink.test(item));
    }

    public <R> Stream<R> map(Function<? super T, ? extends R> change) {
        return through(sink -> item -> sink.test(change.apply(item)));
    }

    public IntStream mapToInt(ToIntFunction<? super T> change) { return new IntStream(map(change::applyAsInt)); }
    public LongStream mapToLong(ToLongFunction<? super T> change) { return new LongStream(map(change::applyAsLong)); }

    public IntStream flatMapToInt(Function<? super T, ? extends IntStream> expand) {
        return new IntStream(flatMap(item -> expand.apply(item).boxed()));
    }

    public Stream<T> distinct() { return filter(new HashSet<T>()::add); }
    public Stream<T> sorted() { return sorted(null); }

    public <R> Stream<R> flatMap(Function<? super T, ? extends Stream<? extends R>> expand) {
        return through(sink -> item -> ((Stream<R>) expand.apply(item)).taken().run(sink));
    }

    public Stream<T> skip(long count) {
        long[] left = {count};
        return filter(item -> left[0]-- <= 0);
    }

    public Stream<T> limit(long count) {
        if (count < 0) throw new IllegalArgumentException("" + count);
        Source<T> own = taken();
        return new Stream<>(sink -> {
            long[] left = {count};
            boolean[] isWanted = {true};
            if (count > 0) own.run(item -> (isWanted[0] = sink.test(item)) && --left[0] > 0);
            return isWanted[0];
        });
    }

    public Stream<T> sorted(Comparator<? super T> order) {
        Stream<T> own = new Stream<>(taken());
        return new Stream<>(sink -> {
            List<T> items = own.listed();
            items.sort(order);
            return items.stream().taken().run(sink);
        });
    }

    List<T> listed() {
        List<T> items = new ArrayList<>();
        taken().run(items::add);
        return items;
    }

    public void forEach(Consumer<? super T> action) {
        taken().run(item -> {
            action.accept(item);
            return true;
        });
    }

    public void forEachOrdered(Consumer<? super T> action) { forEach(action); }
    public boolean allMatch(Predicate<? super T> holds) { return taken().run(holds::test); }
    public boolean noneMatch(Predicate<? super T> holds) { return allMatch(item -> !holds.test(item)); }
    public boolean anyMatch(Predicate<? super T> holds) { return !noneMatch(holds); }
    public void close() { source = null; }
    public long count() { return listed().size(); }
    public List<T> toList() { return Collections.unmodifiableList(listed()); }
    public Object[] toArray() { return listed().toArray(); }
    public <R, A> R collect(Collector<? super T, A, R> collector) { return collector.finish.apply(listed()); }
    public Optional<T> findFirst() { return limit(1).reduce((first, other) -> first); }
    public Optional<T> findAny() { return findFirst(); }
    public Optional<T> min(Comparator<? super T> order) { return reduce((a, b) -> order.compare(a, b) <= 0 ? a : b); }
    public Optional<T> max(Comparator<? super T> order) { return reduce((a, b) -> order.compare(a, b) >= 0 ? a : b); }
    public T reduce(T start, BinaryOperator<T> combine) { return reduce(start, combine, combine); }

    public <A> A[] toArray(IntFunction<A[]> make) {
        List<T> items = listed();
        return items.toArray(make.apply(items.size()));
    }

    public <U> U reduce(U start, BiFunction<U, ? super T, U> add, BinaryOperator<U> combine) {
        List<U> total = new ArrayList<>(Collections.singletonList(start));
        forEach(item -> total.set(0, add.apply(total.get(0), item)));
        return total.get(0);
    }

    public Optional<T> reduce(BinaryOperator<T> combine) {
        Optional<T> none = Optional.empty();
        return reduce(none, (total, item) -> Optional.of(total == none ? item : combine.apply(total.get(), item)), null);
    }

    public <R> R collect(Supplier<R> make, BiConsumer<R, ? super T> add, BiConsumer<R, R> combine) {
        R result = make.get();
        forEach(item -> add.accept(result, item));
        return result;
    }
}

public final class IntStream {
    private final Stream<Integer> items;

    IntStream(Stream<Integer> items) { this.items = items; }

    public static IntStream of(int... items) { return Arrays.stream(items); }
    public static IntStream range(int from, int to) { return iterate(from, n -> n < to, n -> n + 1); }

    public static IntStream rangeClosed(int from, int to) {
        return iterate(from, n -> n <= to && n >= from, n -> n + 1);
    }

    public static IntStream iterate(int first, IntUnaryOperator next) { return iterate(first, n -> true, next); }

    public static IntStream concat(IntStream first, IntStream second) {
        return new IntStream(Stream.concat(first.items, second.items));
    }

    public static IntStream iterate(int first, IntPredicate goesOn, IntUnaryOperator next) {
        return new IntStream(Stream.iterate(first, goesOn::test, next::applyAsInt));
    }

    public Stream<Integer> boxed() { return mapToObj(n -> n); }
    public IntStream filter(IntPredicate keeps) { return new IntStream(items.filter(keeps::test)); }
    public IntStream map(IntUnaryOperator change) { return items.mapToInt(change::applyAsInt); }
    public IntStream flatMap(IntFunction<? extends IntStream> expand) { return items.flatMapToInt(expand::apply); }
    public <U> Stream<U> mapToObj(IntFunction<? extends U> change) { return items.map(change::apply); }
    public LongStream mapToLong(IntToLongFunction change) { return items.mapToLong(change::applyAsLong); }
    public LongStream asLongStream() { return mapToLong(n -> n); }
    public IntStream distinct() { return new IntStream(items.distinct()); }
    public IntStream sorted() { return new IntStream(items.sorted()); }
    public IntStream limit(long count) { return new IntStream(items.limit(count)); }
    public IntStream skip(long count) { return new IntStream(items.skip(count)); }
    public void forEach(IntConsumer action) { items.forEach(action::accept); }
    public boolean allMatch(IntPredicate holds) { return items.allMatch(holds::test); }
    public boolean anyMatch(IntPredicate holds) { return items.anyMatch(holds::test); }
    public boolean noneMatch(IntPredicate holds) { return items.noneMatch(holds::test); }
    public long count() { return items.count(); }
    public int sum() { return reduce(0, Integer::sum); }
    public int reduce(int start, IntBinaryOperator combine) { return items.reduce(start, combine::applyAsInt); }
    public OptionalInt reduce(IntBinaryOperator combine) { return new OptionalInt(items.reduce(combine::applyAsInt)); }
    public OptionalInt min() { return reduce(Integer::min); }
    public OptionalInt max() { return reduce(Integer::max); }
    public OptionalInt findFirst() { return new OptionalInt(items.findFirst()); }
    public OptionalInt findAny() { return findFirst(); }

    public <R> R collect(Supplier<R> make, ObjIntConsumer<R> add, BiConsumer<R, R> combine) {
        return items.collect(make, add::accept, combine);
    }

    public OptionalDouble average() {
        List<Integer> all = items.listed();
        double sum = all.stream().mapToLong(n -> n).sum();
        return new OptionalDouble(Optional.of(sum / all.size()).filter(mean -> !all.isEmpty()));
    }

    public int[] toArray() {
        List<Integer> listed = items.listed();
        int[] array = new int[listed.size()];
        Arrays.setAll(array, listed::get);
        return array;
    }
}

public final class LongStream {
    private final Stream<Long> items;

    LongStream(Stream<Long> items) { this.items = items; }

    public Stream<Long> boxed() { return items; }
    public long count() { return items.count(); }
    public long sum() { return reduce(0, Long::sum); }
    public long reduce(long start, LongBinaryOperator combine) { return items.reduce(start, combine::applyAsLong); }
}

public final class Collector<T, A, R> {
    final Function<List<T>, R> finish;

    Collector(Function<List<T>, R> finish) { this.finish = finish; }
}

public final class Collectors {
    public static <T> Collector<T, ?, List<T>> toList() { return new Collector<>(ArrayList::new); }
    public static <T> Collector<T, ?, List<T>> toUnmodifiableList() { return new Collector<>(List::copyOf); }
    public static <T> Collector<T, ?, Set<T>> toSet() { return toCollection(HashSet::new); }
    public static <T> Collector<T, ?, Long> counting() { return new Collector<>(items -> (long) items.size()); }
    public static Collector<CharSequence, ?, String> joining() { return joining(""); }
    public static Collector<CharSequence, ?, String> joining(CharSequence between) { return joining(between, "", ""); }

    public static Collector<CharSequence, ?, String> joining(CharSequence between, CharSequence start, CharSequence end) {
        return new Collector<>(parts -> start + String.join(between, parts) + end);
    }

    public static <T, C extends Collection<T>> Collector<T, ?, C> toCollection(Supplier<C> make) {
        return new Collector<>(items -> items.stream().collect(make, C::add, null));
    }

    public static <T> Collector<T, ?, Integer> summingInt(ToIntFunction<? super T> part) {
        return new Collector<>(items -> items.stream().mapToInt(part).sum());
    }

    public static <T, K, V> Collector<T, ?, Map<K, V>> toMap(
            Function<? super T, ? extends K> keyOf, Function<? super T, ? extends V> valueOf) {
        return new Collector<>(items -> {
            Map<K, V> map = new HashMap<>();
            for (T item : items) {
                K key = keyOf.apply(item);
                V value = Objects.requireNonNull(valueOf.apply(item)), old = map.putIfAbsent(key, value);
                if (old == null) continue;
                String message = "Duplicate key %s (attempted merging values %s and %s)";
                throw new IllegalStateException(message.formatted(key, old, value));
            }
            return map;
        });
    }

    public static <T, K, V> Collector<T, ?, Map<K, V>> toMap(
            Function<? super T, ? extends K> keyOf, Function<? super T, ? extends V> valueOf, BinaryOperator<V> combine) {
        return toMap(keyOf, valueOf, combine, HashMap::new);
    }

    public static <T, K, V, M extends Map<K, V>> Collector<T, ?, M> toMap(Function<? super T, ? extends K> keyOf,
            Function<? super T, ? extends V> valueOf, BinaryOperator<V> combine, Supplier<M> make) {
        return new Collector<>(items -> {
            M map = make.get();
            for (T item : items) map.merge(keyOf.apply(item), valueOf.apply(item), combine);
            return map;
        });
    }

    public static <T, U, A, R> Collector<T, ?, R> mapping(
            Function<? super T, ? extends U> change, Collector<? super U, A, R> next) {
        return new Collector<>(items -> items.stream().<U>map(change).collect(next));
    }

    public static <T, K> Collector<T, ?, Map<K, List<T>>> groupingBy(Function<? super T, ? extends K> keyOf) {
        return groupingBy(keyOf, Collectors.<T>toList());
    }

    public static <T, K, A, D> Collector<T, ?, Map<K, D>> groupingBy(
            Function<? super T, ? extends K> keyOf, Collector<? super T, A, D> each) {
        return groupingBy(keyOf, HashMap::new, each);
    }

    public static <T, K, D, A, M extends Map<K, D>> Collector<T, ?, M> groupingBy(
            Function<? super T, ? extends K> keyOf, Supplier<M> make, Collector<? super T, A, D> each) {
        return new Collector<>(items -> {
            Map<K, Object> groups = (Map<K, Object>) make.get();
            for (T item : items) {
                K key = Objects.requireNonNull(keyOf.apply(item), "element cannot be mapped to a null key");
                ((List<T>) groups.computeIfAbsent(key, own -> new ArrayList<T>())).add(item);
            }
            groups.replaceAll((key, group) -> each.finish.apply((List<T>) group));
            return (M) groups;
        });
    }
}

package java.util;

public final class Optional<T> {
    private final T value;

    private Optional(T value) { this.value = value; }

    public static <T> Optional<T> of(T value) { return new Optional<>(Objects.requireNonNull(value)); }
    public static <T> Optional<T> ofNullable(T value) { return new Optional<>(value); }
    public static <T> Optional<T> empty() { return new Optional<>(null); }
    public boolean isPresent() { return value != null; }
    public boolean isEmpty() { return value == null; }
    public T orElse(T other) { return isEmpty() ? other : value; }
    public T orElseGet(Supplier<? extends T> make) { return isEmpty() ? make.get() : value; }
    public T orElseThrow() { return get(); }
    public void ifPresent(Consumer<? super T> action) { if (isPresent()) action.accept(value); }
    public Optional<T> filter(Predicate<? super T> keeps) { return isEmpty() || keeps.test(value) ? this : empty(); }

    public <U> Optional<U> map(Function<? super T, ? extends U> change) {
        return new Optional<>(isEmpty() ? null : change.apply(value));
    }

    public boolean equals(Object other) { return other instanceof Optional<?> box && Objects.equals(value, box.value); }
    public int hashCode() { return Objects.hashCode(value); }
    public String toString() { return isEmpty() ? "Optional.empty" : "Optional[" + value + "]"; }

    public T get() {
        if (isEmpty()) throw new NoSuchElementException("No value present");
        return value;
    }
}

public final class OptionalInt {
    private final Optional<Integer> value;

    OptionalInt(Optional<Integer> value) { this.value = value; }

    public boolean isPresent() { return value.isPresent(); }
    public boolean isEmpty() { return value.isEmpty(); }
    public int getAsInt() { return value.get(); }
    public int orElse(int other) { return value.orElse(other); }
    public int orElseThrow() { return value.get(); }
    public String toString() { return value.toString().replace("Optional", "OptionalInt"); }
}

public final class OptionalDouble {
    private final Optional<Double> value;

    OptionalDouble(Optional<Double> value) { this.value = value; }

    public boolean isPresent() { return value.isPresent(); }
    public double getAsDouble() { return value.get(); }
    public double orElse(double other) { return value.orElse(other); }
    public String toString() { return value.toString().replace("Optional", "OptionalDouble"); }
}
