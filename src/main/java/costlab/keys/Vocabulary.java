package costlab.keys;

import java.util.Collection;
import java.util.List;
import java.util.Optional;

/** The names that a file may use: those of a lab's GPUs, models and providers. */
public interface Vocabulary {
  /** For files that name nothing. */
  Vocabulary NONE =
      new Vocabulary() {
        @Override
        public Optional<String> find(NameType type, String typed) {
          return Optional.empty();
        }

        @Override
        public Collection<String> names(NameType type) {
          return List.of();
        }
      };

  /** The name as the catalog spells it. */
  Optional<String> find(NameType type, String typed);

  Collection<String> names(NameType type);
}
