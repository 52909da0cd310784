package costlab.keys;

import costlab.input.Node;
import java.util.Optional;

/** What a key's value may be. */
public sealed interface Type<T>
    permits NumberType,
        ChoiceType,
        PlainType,
        NameType,
        ListType,
        MapType,
        GroupType,
        EitherType,
        AnyType {

  /** Empty where the value is wrong, which is recorded as an error. */
  Optional<T> read(Node node, Reading reading);

  /** Completes "must be ...": "a list". */
  String describe();
}
