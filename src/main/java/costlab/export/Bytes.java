package costlab.export;

import java.util.Arrays;

/** A growing array of bytes. The JDK's own takes a lock for each write. */
final class Bytes {
  private byte[] bytes = new byte[1 << 16];
  private int size;

  void write(int one) {
    makeRoom(1);
    bytes[size++] = (byte) one;
  }

  void write(byte[] more) {
    write(more, 0, more.length);
  }

  void write(byte[] more, int from, int length) {
    makeRoom(length);
    System.arraycopy(more, from, bytes, size, length);
    size += length;
  }

  void clear() {
    size = 0;
  }

  byte[] toArray() {
    return Arrays.copyOf(bytes, size);
  }

  private void makeRoom(int more) {
    if (size + more > bytes.length) {
      grow(more);
    }
  }

  private void grow(int more) {
    bytes = Arrays.copyOf(bytes, 2 * bytes.length + more);
  }
}
