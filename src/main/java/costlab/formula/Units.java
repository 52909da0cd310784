package costlab.formula;

import costlab.formula.Unit.Style;

/** The units that kinds share, and the conversions between them that readers get to see. */
public final class Units {
  public static final Unit NUMBER = Unit.count("", "");
  public static final Unit SHARE = NUMBER.styled(Style.PERCENT);
  public static final Unit TRUTH = new Unit(Dimension.TRUTH, "", "", Style.TRUTH);

  public static final Unit SECONDS = Unit.base("second", "seconds");
  public static final Unit HOURS = Unit.base("hour", "hours");
  public static final Unit DAYS = Unit.base("day", "days");
  public static final Unit MONTHS = Unit.base("month", "months");
  public static final Unit YEARS = Unit.base("year", "years");

  public static final Unit GPUS = Unit.base("GPU", "GPUs");
  public static final Unit GPU_HOURS = GPUS.times(HOURS);
  public static final Unit INSTANCES = Unit.count("instance", "instances");

  public static final Unit TOKENS = Unit.base("token", "tokens").styled(Style.LARGE);
  public static final Unit PARAMETERS = Unit.count("parameter", "parameters").styled(Style.LARGE);
  public static final Unit FLOPS = Unit.base("FLOP", "FLOPs").styled(Style.LARGE);
  public static final Unit TERAFLOPS = Unit.base("TFLOP", "TFLOPs");
  public static final Unit TFLOPS_PER_GPU = TERAFLOPS.per(SECONDS).per(GPUS).called("TFLOPS");
  public static final Unit BYTES = Unit.base("byte", "bytes").styled(Style.LARGE);
  public static final Unit GB = Unit.base("GB", "GB");
  public static final Unit GB_PER_SECOND_PER_GPU = GB.per(SECONDS).per(GPUS).called("GB/s");

  public static final Unit USD = new Unit(Dimension.of("USD"), "", "", Style.MONEY);
  public static final Unit USD_PER_HOUR = USD.per(HOURS);
  public static final Unit USD_PER_GPU_HOUR = USD.per(GPU_HOURS);

  public static final Constant SECONDS_PER_HOUR = new Constant(3600, SECONDS.per(HOURS));
  public static final Constant HOURS_PER_DAY = new Constant(24, HOURS.per(DAYS));
  public static final Constant HOURS_PER_MEAN_MONTH = new Constant(730, HOURS.per(MONTHS));
  public static final Constant HOURS_PER_YEAR = new Constant(8760, HOURS.per(YEARS));
  public static final Constant FLOPS_PER_TERAFLOP = new Constant(1e12, FLOPS.per(TERAFLOPS));
  public static final Constant BYTES_PER_GB = new Constant(1e9, BYTES.per(GB));

  private Units() {}
}
