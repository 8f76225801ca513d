// The functional interfaces, and `Comparator`.
package java.util.function;

public interface Supplier<T> { T get(); }
public interface Consumer<T> { void accept(T value); }
public interface BiConsumer<T, U> { void accept(T first, U second); }
public interface BiFunction<T, U, R> { R apply(T first, U second); }
public interface BiPredicate<T, U> { boolean test(T first, U second); }
public interface UnaryOperator<T> extends Function<T, T> {}
public interface BinaryOperator<T> extends BiFunction<T, T, T> {}
public interface BooleanSupplier { boolean getAsBoolean(); }
public interface IntSupplier { int getAsInt(); }
public interface IntConsumer { void accept(int value); }
public interface ObjIntConsumer<T> { void accept(T first, int second); }
public interface IntFunction<R> { R apply(int value); }
public interface IntPredicate { boolean test(int value); }
public interface IntUnaryOperator { int applyAsInt(int value); }
public interface IntBinaryOperator { int applyAsInt(int first, int second); }
public interface IntToLongFunction { long applyAsLong(int value); }
public interface LongBinaryOperator { long applyAsLong(long first, long second); }
public interface ToIntFunction<T> { int applyAsInt(T value); }
public interface ToLongFunction<T> { long applyAsLong(T value); }
public interface ToDoubleFunction<T> { double applyAsDouble(T value); }

public interface Function<T, R> {
    R apply(T value);
    static <T> Function<T, T> identity() { return value -> value; }

    default <V> Function<T, V> andThen(Function<? super R, ? extends V> next) {
        return value -> next.apply(apply(value));
    }
}

public interface Predicate<T> {
    boolean test(T value);
    static <T> Predicate<T> not(Predicate<? super T> other) { return value -> !other.test(value); }
    default Predicate<T> negate() { return not(this); }
    default Predicate<T> and(Predicate<? super T> other) { return value -> test(value) && other.test(value); }
    default Predicate<T> or(Predicate<? super T> other) { return value -> test(value) || other.test(value); }
}

package java.util;

public interface Comparator<T> {
    int compare(T first, T second);

    static <T extends Comparable<? super T>> Comparator<T> naturalOrder() { return Sorting.orNatural(null); }
    static <T extends Comparable<? super T>> Comparator<T> reverseOrder() { return Collections.reverseOrder(); }

    static <T, U> Comparator<T> comparing(Function<? super T, ? extends U> key, Comparator<? super U> order) {
        return (a, b) -> order.compare(key.apply(a), key.apply(b));
    }

    static <T, U extends Comparable<? super U>> Comparator<T> comparing(Function<? super T, ? extends U> key) {
        return comparing(key, Sorting.orNatural(null));
    }

    static <T> Comparator<T> comparingInt(ToIntFunction<? super T> key) {
        return (a, b) -> Integer.compare(key.applyAsInt(a), key.applyAsInt(b));
    }

    static <T> Comparator<T> comparingLong(ToLongFunction<? super T> key) {
        return (a, b) -> Long.compare(key.applyAsLong(a), key.applyAsLong(b));
    }

    static <T> Comparator<T> comparingDouble(ToDoubleFunction<? super T> key) {
        return (a, b) -> Double.compare(key.applyAsDouble(a), key.applyAsDouble(b));
    }

    default Comparator<T> reversed() { return (a, b) -> compare(b, a); }
    default Comparator<T> thenComparingInt(ToIntFunction<? super T> key) { return thenComparing(comparingInt(key)); }

    default <U extends Comparable<? super U>> Comparator<T> thenComparing(Function<? super T, ? extends U> key) {
        return thenComparing(comparing(key));
    }

    default <U> Comparator<T> thenComparing(Function<? super T, ? extends U> key, Comparator<? super U> order) {
        return thenComparing(comparing(key, order));
    }

    default Comparator<T> thenComparing(Comparator<? super T> next) {
        return (a, b) -> {
            int first = compare(a, b);
            return first != 0 ? first : next.compare(a, b);
        };
    }
}
