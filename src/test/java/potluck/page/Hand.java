package potluck.page;

import java.util.List;
import java.util.Map;

/** Real touches and keys in Chromium, as small children make them. A place is x and y. */
final class Hand {
    private static final int FINGER = 0;
    private static final int OTHER_FINGER = 1;
    private static final int STEPS_OF_A_SLIDE = 2;

    private final Browser browser;

    Hand(Browser browser) {
        this.browser = browser;
        browser.devTools("Emulation.setTouchEmulationEnabled", Map.of("enabled", true, "maxTouchPoints", 5));
    }

    void tap(int[] place) {
        send("touchStart", FINGER, place);
        lift(FINGER, place);
    }

    void slide(int[] from, int right, int down) {
        int[] at = from;
        send("touchStart", FINGER, from);
        for (int step = 1; step <= STEPS_OF_A_SLIDE; step++) {
            at = new int[] {from[0] + right * step / STEPS_OF_A_SLIDE, from[1] + down * step / STEPS_OF_A_SLIDE};
            send("touchMove", FINGER, at);
        }
        lift(FINGER, at);
    }

    /** Stays down while something else happens. */
    void linger(int[] place, Runnable meanwhile) {
        send("touchStart", OTHER_FINGER, place);
        meanwhile.run();
        lift(OTHER_FINGER, place);
    }

    void tapWithTwoFingers(int[] place) {
        linger(new int[] {place[0] + 12, place[1]}, () -> tap(new int[] {place[0] - 12, place[1]}));
    }

    /** Enter, as it first goes down or as it repeats. */
    void holdEnter(boolean repeating) {
        browser.devTools(
                "Input.dispatchKeyEvent",
                Map.of(
                        "type",
                        "keyDown",
                        "key",
                        "Enter",
                        "text",
                        "\r",
                        "windowsVirtualKeyCode",
                        13,
                        "autoRepeat",
                        repeating));
    }

    /** Timers run in order, so once this one has, the page has made any click that the browser did not. */
    private void lift(int finger, int[] place) {
        send("touchEnd", finger, place);
        browser.script("return new Promise((done) => setTimeout(done, 55))");
    }

    private void send(String type, int finger, int[] place) {
        browser.devTools(
                "Input.dispatchTouchEvent",
                Map.of("type", type, "touchPoints", List.of(Map.of("id", finger, "x", place[0], "y", place[1]))));
    }
}
