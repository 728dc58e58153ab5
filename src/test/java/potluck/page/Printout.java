package potluck.page;

import java.io.IOException;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.text.PDFTextStripper;
import org.apache.pdfbox.text.TextPosition;

/** What a PDF has on its pages. */
record Printout(int pages, List<TextPosition> letters) {
    private static final double LEAST_POINTS = 9;

    /** Most printers leave a quarter of an inch blank. */
    private static final double MARGIN_POINTS = 18;

    static Printout of(byte[] pdf) throws IOException {
        List<TextPosition> letters = new ArrayList<>();
        try (PDDocument document = Loader.loadPDF(pdf)) {
            new PDFTextStripper() {
                @Override
                protected void processTextPosition(TextPosition letter) {
                    letters.add(letter);
                }
            }.getText(document);
            return new Printout(document.getNumberOfPages(), letters);
        }
    }

    /** What is too small, off the paper, or in the text that was to be printed and not here. */
    List<String> faults(String text) {
        List<String> faults = new ArrayList<>();
        String tiny = textOf(letters.stream().filter(Printout::isTiny).toList());
        String outside = textOf(letters.stream().filter(Printout::isOutside).toList());
        if (!tiny.isBlank()) {
            faults.add("Under 9 pt: " + tiny);
        }
        if (!outside.isBlank()) {
            faults.add("Off the paper: " + outside);
        }
        Map<String, Long> printed = countLetters(textOf(letters));
        countLetters(text).forEach((letter, count) -> {
            if (printed.getOrDefault(letter, 0L) < count) {
                faults.add("Missing: " + letter);
            }
        });
        return faults;
    }

    private static boolean isTiny(TextPosition letter) {
        return letter.getTextMatrix().getScalingFactorX() < LEAST_POINTS;
    }

    private static boolean isOutside(TextPosition letter) {
        double across = Math.min(letter.getX(), letter.getPageWidth() - letter.getEndX());
        double down = Math.min(letter.getY(), letter.getPageHeight() - letter.getY());
        return Math.min(across, down) < MARGIN_POINTS;
    }

    private static String textOf(List<TextPosition> letters) {
        return letters.stream().map(TextPosition::getUnicode).collect(Collectors.joining());
    }

    /** A font may join two letters into one sign, which counts as both. */
    private static Map<String, Long> countLetters(String text) {
        return Normalizer.normalize(text, Normalizer.Form.NFKC)
                .codePoints()
                .filter(Character::isLetterOrDigit)
                .mapToObj(Character::toString)
                .collect(Collectors.groupingBy(Function.identity(), Collectors.counting()));
    }
}
