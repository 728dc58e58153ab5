package potluck.text;

import java.math.BigDecimal;
import java.math.RoundingMode;

/** Numbers for people to read, the same in every locale. */
public final class Decimals {
    private static final int PLACES = 2;

    private Decimals() {}

    public static String decimal(double number) {
        return decimal(number, PLACES);
    }

    public static String decimal(double number, int places) {
        return new BigDecimal(number).setScale(places, RoundingMode.HALF_UP).toPlainString();
    }

    public static String percent(double chance) {
        return percent(chance, PLACES);
    }

    /** Only the impossible is shown as 0%, and only the certain as 100%. */
    public static String percent(double chance, int places) {
        double step = Math.pow(10, -places);
        double percent = 100 * chance;
        if (chance > 0 && percent < step / 2) {
            return "<" + decimal(step, places) + "%";
        }
        if (chance < 1 && percent >= 100 - step / 2) {
            return ">" + decimal(100 - step, places) + "%";
        }
        return decimal(percent, places) + "%";
    }
}
