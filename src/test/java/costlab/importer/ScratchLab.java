package costlab.importer;

import costlab.catalog.Catalog;
import costlab.catalog.Offer;
import costlab.catalog.OfferFlag;
import costlab.files.Proposal;
import costlab.input.DateOrder;
import costlab.input.Problems;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A lab on disk with made-up prices, and a place beside it for downloads. */
record ScratchLab(Path directory) {
  static ScratchLab in(Path directory) throws IOException {
    ScratchLab lab = new ScratchLab(directory);
    lab.write(
        Catalog.GPUS,
        """
        name,vram_gb
        H100 SXM,80
        H100 PCIe,80
        A100 40GB,40
        A100 80GB,80
        T4,16
        RTX 3090,24
        """);
    lab.write(Catalog.PROVIDERS, "name,tie\nAcme Cloud,none\nGoogle Cloud,none\nVast.ai,none\n");
    lab.write(
        Catalog.ALIASES,
        """
        kind,alias,name
        provider,acme,Acme Cloud
        provider,gcp,Google Cloud
        gpu,H100,H100 SXM
        gpu,H100,H100 PCIe
        gpu,A100,A100 40GB
        gpu,A100,A100 80GB
        """);
    return lab;
  }

  Path root() {
    return directory.resolve("lab");
  }

  Path write(String path, String text) throws IOException {
    Files.createDirectories(root().resolve(path).getParent());
    return Files.writeString(root().resolve(path), text);
  }

  Path download(String name, String text) throws IOException {
    return write("../" + name, text).normalize();
  }

  Catalog catalog() {
    return new CatalogDraft(root(), DateOrder.UNSTATED).before;
  }

  /** Every file's text, by path. */
  Map<String, String> files() throws IOException {
    Map<String, String> files = new TreeMap<>();
    try (Stream<Path> paths = Files.walk(root())) {
      for (Path file : paths.filter(Files::isRegularFile).toList()) {
        files.put(root().relativize(file).toString().replace('\\', '/'), Files.readString(file));
      }
    }
    return files;
  }

  String importPrices(
      PriceFormat format, Path file, String provider, String date, Problems warnings)
      throws IOException {
    Proposal proposal =
        new PriceImport(
                format,
                file,
                Optional.of(provider).filter(name -> !name.isEmpty()),
                Optional.of(LocalDate.parse(date)),
                Optional.empty(),
                Optional.empty())
            .into(root(), DateOrder.UNSTATED, warnings);
    proposal.edit().apply();
    return proposal.summary();
  }

  static List<String> show(List<Offer> offers) {
    return offers.stream()
        .map(
            offer ->
                String.join(
                        " ",
                        offer.gpuCount() + "x",
                        offer.gpu(),
                        offer.pricing().id(),
                        String.valueOf(offer.usdPerHour()),
                        offer.region(),
                        offer.flags().stream().map(OfferFlag::id).collect(Collectors.joining(" ")))
                    .strip()
                    .replaceAll(" +", " "))
        .toList();
  }
}
