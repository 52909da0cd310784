package bench;

/** Something to time, which leaves the disk as it found it. */
interface Trial {
  Sample run() throws Exception;
}
