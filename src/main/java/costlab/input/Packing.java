package costlab.input;

/** How a value travels to the browser. */
public interface Packing<T> {
  Node pack(T value);

  T unpack(Node packed);
}
