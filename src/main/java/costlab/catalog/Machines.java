package costlab.catalog;

import costlab.input.CsvRow;
import costlab.input.Names;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * What the catalog knows of links and networks.
 *
 * @param listed the rows of {@code machines.csv}
 * @param stated what price rows say of their own machines, which comes first
 */
record Machines(List<NamedMachine> listed, Map<Offer, Machine> stated) {
  static final List<String> REQUIRED_COLUMNS = List.of("provider", "instance");

  record NamedMachine(String provider, String instance, Machine machine) {}

  static Optional<NamedMachine> read(CsvRow row) {
    return Optional.of(
        new NamedMachine(
            row.requiredText("provider"),
            Names.key(row.requiredText("instance")),
            Machine.read(row)));
  }

  Machine of(Offer offer, CatalogNames names) {
    Machine machine = Machine.UNKNOWN;
    for (Map.Entry<Offer, Machine> row : stated.entrySet()) {
      if (row.getKey().usdPerHour() == offer.usdPerHour()
          && row.getKey().observedOn().equals(offer.observedOn())
          && names.canonical(row.getKey()).identity().equals(offer.identity())) {
        machine = machine.or(row.getValue());
      }
    }
    String instance = Names.key(offer.instance());
    for (NamedMachine row : listed) {
      if (row.instance.equals(instance) && names.provider(row.provider).equals(offer.provider())) {
        machine = machine.or(row.machine);
      }
    }
    return machine;
  }
}
